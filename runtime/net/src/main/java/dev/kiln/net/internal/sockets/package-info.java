/**
 * The transports of a JVM and of Android: DTLS over UDP, and WebSocket for the browsers that a server takes in. A
 * browser build never reaches this package. Uses {@code transport}.
 */
@NullMarked
package dev.kiln.net.internal.sockets;

import org.jspecify.annotations.NullMarked;
