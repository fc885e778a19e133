/**
 * Reads Kiln's own text formats, {@code .tilemap} and {@code .archetype}. It uses {@code document}, {@code draft},
 * {@code payload} and {@code write}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level.text;

import org.jspecify.annotations.NullMarked;
