/**
 * The device API: one way to draw on Vulkan, OpenGL and OpenGL ES. Start at {@link dev.kiln.core.gpu.Device}. This
 * package holds the handles and the descriptors that make them, and uses only the pack's views.
 */
@NullMarked
package dev.kiln.core.gpu;

import org.jspecify.annotations.NullMarked;
