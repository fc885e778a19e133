package dev.kiln.pack;

import java.util.Locale;
import java.util.Optional;

/** A shader target, and the renderer backend that runs it. The order is the one in which backends are tried. */
public enum Target {
    /** Vulkan 1.1, with SPIR-V. */
    VULKAN,
    /** OpenGL 4.3 core, with GLSL 430. */
    GL43,
    /** OpenGL 3.3 core, with GLSL 330. */
    GL33,
    /** OpenGL ES 3.2, with ESSL 320. */
    GLES32,
    /** OpenGL ES 3.0, with ESSL 300. */
    GLES30,
    /** OpenGL ES 2.0, with ESSL 100. */
    GLES20;

    /** The target that settings and the command line call {@code name}, such as {@code gles30}. */
    public static Optional<Target> named(String name) {
        for (Target target : values()) {
            if (target.name().equalsIgnoreCase(name)) {
                return Optional.of(target);
            }
        }
        return Optional.empty();
    }

    /** Whether this is a version of OpenGL ES. */
    public boolean isEs() {
        return this == GLES32 || this == GLES30 || this == GLES20;
    }

    /** The name as settings and the command line spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
