/**
 * Bakes sources into packs. {@link dev.kiln.pipeline.Pipeline} is the way in, and {@code Bake} shows the stages in
 * order. This package and {@code baker}, {@code diagnostic}, {@code payload} and {@code export} are public API; the
 * other packages serve them and may change.
 */
@NullMarked
package dev.kiln.pipeline;

import org.jspecify.annotations.NullMarked;
