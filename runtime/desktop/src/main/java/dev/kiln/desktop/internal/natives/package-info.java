/** Passes text to native code. */
@NullMarked
package dev.kiln.desktop.internal.natives;

import org.jspecify.annotations.NullMarked;
