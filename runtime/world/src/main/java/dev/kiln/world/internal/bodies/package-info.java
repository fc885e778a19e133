/**
 * The working copies of bodies and joints, and the broad phase, which finds the pairs that are near each other. Uses
 * layout, geometry and solver.
 */
@NullMarked
package dev.kiln.world.internal.bodies;

import org.jspecify.annotations.NullMarked;
