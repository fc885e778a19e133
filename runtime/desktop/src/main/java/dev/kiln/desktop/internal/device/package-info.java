/**
 * Opens a device on the desktop. It gives the backend selector in {@code core} the backends and surfaces that the
 * desktop has.
 */
@NullMarked
package dev.kiln.desktop.internal.device;

import org.jspecify.annotations.NullMarked;
