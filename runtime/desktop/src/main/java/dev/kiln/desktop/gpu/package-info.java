/** Devices without a window, for tests, screenshots and tools. */
@NullMarked
package dev.kiln.desktop.gpu;

import org.jspecify.annotations.NullMarked;
