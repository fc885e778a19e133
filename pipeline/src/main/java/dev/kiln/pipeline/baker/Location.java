package dev.kiln.pipeline.baker;

import dev.kiln.pack.Internal;

/**
 * The place that a message points to.
 *
 * @param line from 1, or 0 for the whole file
 * @param column from 1, or 0 for the whole line
 */
public record Location(SourceFile file, int line, int column) {
    @Internal
    public Location {}
}
