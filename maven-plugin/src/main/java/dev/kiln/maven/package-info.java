/**
 * The Maven goals. They only gather parameters and relay messages: the work is done in a JVM of its own, since a
 * crash in native code cannot be caught.
 */
@NullMarked
package dev.kiln.maven;

import org.jspecify.annotations.NullMarked;
