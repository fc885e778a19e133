/**
 * Multiplayer by rollback. A game states its {@link dev.kiln.net.Rules}, a {@link dev.kiln.net.Server} holds matches,
 * and each player has a {@link dev.kiln.net.Session}. Only inputs travel: the server fixes their order and runs the same
 * world, and a session predicts, and restores and replays when it was wrong.
 *
 * <p>The logic here sees only connections that may lose and reorder packets, and a clock that it is handed.
 */
@NullMarked
package dev.kiln.net;

import org.jspecify.annotations.NullMarked;
