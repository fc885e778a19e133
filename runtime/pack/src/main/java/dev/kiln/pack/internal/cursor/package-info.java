/**
 * The bounds-checked reads that every view goes through. Uses {@code dev.kiln.pack} and the layouts.
 */
@NullMarked
package dev.kiln.pack.internal.cursor;

import org.jspecify.annotations.NullMarked;
