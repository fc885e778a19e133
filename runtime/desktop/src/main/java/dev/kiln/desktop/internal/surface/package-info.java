/** What a backend needs of a window. */
@NullMarked
package dev.kiln.desktop.internal.surface;

import org.jspecify.annotations.NullMarked;
