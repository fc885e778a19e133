/** Where the JVM enters a shipped game: it starts the game's class, and tells the player of a crash. */
@NullMarked
package dev.kiln.desktop.internal.launch;

import org.jspecify.annotations.NullMarked;
