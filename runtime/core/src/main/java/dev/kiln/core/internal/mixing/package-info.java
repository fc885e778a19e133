/**
 * The mixer's signal processing: reading a sound, resampling it, ramping gains and limiting. All of it is integer or
 * strict floating-point arithmetic, so every platform gives the same bits. Uses only {@code dev.kiln.pack}.
 */
@NullMarked
package dev.kiln.core.internal.mixing;

import org.jspecify.annotations.NullMarked;
