/**
 * The JVM in which the Maven and Gradle plugins have their work done, since a crash in native code cannot be caught.
 * {@link dev.kiln.ship.fork.Fork} starts it and {@link dev.kiln.ship.fork.ForkMain} runs in it. The build tool's side
 * needs no library but {@code kiln-pack}.
 */
@NullMarked
package dev.kiln.ship.fork;

import org.jspecify.annotations.NullMarked;
