package dev.kiln.pack.shader;

import java.util.Locale;

/** The place of a shader in a pipeline. */
public enum Stage {
    VERTEX,
    FRAGMENT,
    COMPUTE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
