/**
 * The physics engine; {@link dev.kiln.world.internal.physics.PhysicsEngine} shows a step in order. It
 * uses the other internal packages, and knows no kinds or fields.
 *
 * <p>Whatever lasts from one step to the next lies in the block. The objects here are working copies and caches, and no
 * result depends on what they held before. Arithmetic is limited to what Java rounds the same way everywhere.
 */
@NullMarked
package dev.kiln.world.internal.physics;

import org.jspecify.annotations.NullMarked;
