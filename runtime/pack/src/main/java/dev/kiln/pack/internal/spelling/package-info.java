/**
 * Finds what a misspelt name was meant to be. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.internal.spelling;

import org.jspecify.annotations.NullMarked;
