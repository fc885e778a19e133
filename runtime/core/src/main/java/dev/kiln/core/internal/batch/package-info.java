/**
 * Records a canvas's frame, sorts it by layer, and draws it in as few batches as its order allows. Uses the quads and
 * the device.
 */
@NullMarked
package dev.kiln.core.internal.batch;

import org.jspecify.annotations.NullMarked;
