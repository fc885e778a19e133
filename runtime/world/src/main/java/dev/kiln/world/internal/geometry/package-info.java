/**
 * Convex shapes: how far apart two are, where they first meet, and a tree that finds them by place. It knows nothing of
 * bodies, and uses only the JDK and a level's grid.
 */
@NullMarked
package dev.kiln.world.internal.geometry;

import org.jspecify.annotations.NullMarked;
