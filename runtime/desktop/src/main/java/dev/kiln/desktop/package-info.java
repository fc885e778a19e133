/**
 * Runs a game on Windows, Linux and macOS, in a window or with none. Start at {@link dev.kiln.desktop.Desktop}.
 */
@NullMarked
package dev.kiln.desktop;

import org.jspecify.annotations.NullMarked;
