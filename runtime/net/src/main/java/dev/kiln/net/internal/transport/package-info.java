/** Connections that carry packets, and those of them that need no socket. Uses only what every platform has. */
@NullMarked
package dev.kiln.net.internal.transport;

import org.jspecify.annotations.NullMarked;
