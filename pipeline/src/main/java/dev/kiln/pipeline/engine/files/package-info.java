/**
 * Remembers the version of each file that a bake looked at, so that the next bake can tell what has changed. It uses
 * {@code bytes}.
 */
@NullMarked
package dev.kiln.pipeline.engine.files;

import org.jspecify.annotations.NullMarked;
