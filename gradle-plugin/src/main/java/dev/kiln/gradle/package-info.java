/**
 * The Gradle plugin. It only wires a build and relays messages: the work is done in a {@link dev.kiln.ship.fork.Fork}.
 * Whatever a task keeps for its execution is a property or a named class, which the configuration cache can store.
 */
@NullMarked
package dev.kiln.gradle;

import org.jspecify.annotations.NullMarked;
