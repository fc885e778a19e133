/**
 * Baked sounds, and the reader that turns them into samples. Uses the pack's cursor, its layouts and the Vorbis decoder.
 */
@NullMarked
package dev.kiln.pack.sound;

import org.jspecify.annotations.NullMarked;
