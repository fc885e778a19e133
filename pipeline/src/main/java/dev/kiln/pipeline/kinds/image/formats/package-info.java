/**
 * Reads any supported image file, through {@link dev.kiln.pipeline.kinds.image.formats.Images}. The formats that take
 * one class each are here too. It uses {@code decode}, {@code png}, {@code jpeg}, {@code aseprite} and {@code svg}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.formats;

import org.jspecify.annotations.NullMarked;
