/**
 * The frames in flight, with the command buffers, upload memory and descriptor pools that each one owns. It uses
 * {@code vulkan.device}.
 */
@NullMarked
package dev.kiln.desktop.internal.vulkan.frame;

import org.jspecify.annotations.NullMarked;
