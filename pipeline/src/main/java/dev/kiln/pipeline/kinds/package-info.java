/**
 * The kinds of asset, with a package for each. They use {@code baker}, {@code diagnostic} and {@code export}, as a
 * game's own baker does, and {@code internal}, but never the engine. None of it is API.
 */
@NullMarked
package dev.kiln.pipeline.kinds;

import org.jspecify.annotations.NullMarked;
