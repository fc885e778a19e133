/**
 * What travels, and how: bits, packets, reliable messages and runs of inputs. All reading goes through {@link
 * dev.kiln.net.internal.wire.BitReader}. Uses {@code transport}, and knows nothing of worlds.
 */
@NullMarked
package dev.kiln.net.internal.wire;

import org.jspecify.annotations.NullMarked;
