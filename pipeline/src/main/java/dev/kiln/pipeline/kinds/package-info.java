/**
 * The kinds of asset, a package for each. They know the machinery only through {@code baker}, {@code diagnostic} and
 * {@code export}, as a game's own baker does. None of it is API.
 */
@NullMarked
package dev.kiln.pipeline.kinds;

import org.jspecify.annotations.NullMarked;
