/** Joins the choice of a backend in {@code core} with the backends and surfaces that the desktop has. */
@NullMarked
package dev.kiln.desktop.internal.choice;

import org.jspecify.annotations.NullMarked;
