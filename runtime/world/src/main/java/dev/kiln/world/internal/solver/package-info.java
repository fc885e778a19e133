/**
 * Finds the impulses of contacts and joints, and moves rigid bodies by them; {@link
 * dev.kiln.world.internal.solver.Solver} shows how. It is given its constraints afresh in each step, and knows no shapes
 * and no entities.
 */
@NullMarked
package dev.kiln.world.internal.solver;

import org.jspecify.annotations.NullMarked;
