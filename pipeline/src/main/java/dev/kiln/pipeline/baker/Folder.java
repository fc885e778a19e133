package dev.kiln.pipeline.baker;

import dev.kiln.pack.Internal;

/**
 * A folder that a setting names, which makes the files in it readable by the step.
 *
 * @param path as written, relative to the settings file
 */
public record Folder(String path) {
    @Internal
    public Folder {}
}
