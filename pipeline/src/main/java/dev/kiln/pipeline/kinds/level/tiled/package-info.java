/**
 * Reads Tiled's maps and worlds. XML is first given the shape of Tiled's JSON, so that one reader serves both. It uses
 * {@code document}, {@code draft}, {@code image}, {@code payload} and {@code texture}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level.tiled;

import org.jspecify.annotations.NullMarked;
