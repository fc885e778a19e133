/** Readies LWJGL before its first use. */
@NullMarked
package dev.kiln.desktop.internal.natives;

import org.jspecify.annotations.NullMarked;
