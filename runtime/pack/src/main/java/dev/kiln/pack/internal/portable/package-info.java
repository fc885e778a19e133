/** Replacements for the few methods of Java 17 that a browser or Android at API 26 lacks. Uses only the JDK. */
@NullMarked
package dev.kiln.pack.internal.portable;

import org.jspecify.annotations.NullMarked;
