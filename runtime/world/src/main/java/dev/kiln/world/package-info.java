/**
 * A game's state: entities, their components and their physics, in one block of memory. Start at {@link
 * dev.kiln.world.World}. Uses the JDK and the views of levels in {@code dev.kiln.pack}.
 */
@NullMarked
package dev.kiln.world;

import org.jspecify.annotations.NullMarked;
