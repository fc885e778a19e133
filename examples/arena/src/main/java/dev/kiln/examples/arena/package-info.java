/**
 * The multiplayer sample. {@link dev.kiln.examples.arena.Brawl} is the game, which the server and every client run;
 * the rest starts it, draws it and takes the keys.
 */
@NullMarked
package dev.kiln.examples.arena;

import org.jspecify.annotations.NullMarked;
