/** The records that the canvas's vertex shader reads, and the two ways in which they reach it. Uses the device. */
@NullMarked
package dev.kiln.core.internal.quad;

import org.jspecify.annotations.NullMarked;
