/**
 * An Opus decoder in plain Java, for browsers and Android. Their own decoders are asynchronous, and the mixer cannot
 * wait.
 */
@NullMarked
package dev.kiln.opus;

import org.jspecify.annotations.NullMarked;
