/** Opus in plain Java, for browsers and Android. Their own decoders answer later, and the mixer cannot wait. */
@NullMarked
package dev.kiln.opus;

import org.jspecify.annotations.NullMarked;
