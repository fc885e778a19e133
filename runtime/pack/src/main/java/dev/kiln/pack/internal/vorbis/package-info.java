/**
 * Decodes Vorbis I packets, for the bake and for playback. It is plain Java because a setup header is a small program of
 * counts and indices, packs are untrusted, and the native decoder at hand does not check them all. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.internal.vorbis;

import org.jspecify.annotations.NullMarked;
