/**
 * Decodes Vorbis I packets, for the bake and for playback. It is plain Java because packs are untrusted, a setup header
 * is full of counts and indices, and the available native decoder does not check them all. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.internal.vorbis;

import org.jspecify.annotations.NullMarked;
