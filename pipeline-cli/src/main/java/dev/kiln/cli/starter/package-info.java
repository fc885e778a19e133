/**
 * The game that {@code kiln init} writes, and the step that installs Kiln's libraries for it. The game's templates are
 * resources of this package.
 */
@NullMarked
package dev.kiln.cli.starter;

import org.jspecify.annotations.NullMarked;
