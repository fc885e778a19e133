/** The server's matches, seats and peers, with no sockets and no clock of their own. Uses rollback, wire and event. */
@NullMarked
package dev.kiln.net.internal.server;

import org.jspecify.annotations.NullMarked;
