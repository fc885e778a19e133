/** Reads and decodes FLAC files, following RFC 9639. It uses {@code file}. */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source.flac;

import org.jspecify.annotations.NullMarked;
