package dev.kiln.cli.preview;

import org.jspecify.annotations.Nullable;

/**
 * What to show.
 *
 * @param text for a font, what to set in it
 * @param size for a font, the pixels in an em
 * @param level for a file of several levels, the one to draw
 */
public record Request(
        String name,
        @Nullable String text,
        @Nullable Float size,
        @Nullable String level) {}
