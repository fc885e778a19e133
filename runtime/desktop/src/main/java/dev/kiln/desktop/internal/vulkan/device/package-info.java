/**
 * Starts Vulkan: the instance, the choice of a GPU, the logical device with its allocator, and the features and formats
 * that it has.
 */
@NullMarked
package dev.kiln.desktop.internal.vulkan.device;

import org.jspecify.annotations.NullMarked;
