/**
 * A simulation's recent states and inputs, and what goes with undoing steps: prediction, time sync, smoothing, cues
 * and recording. Uses the world and wire.
 */
@NullMarked
package dev.kiln.net.internal.rollback;

import org.jspecify.annotations.NullMarked;
