/**
 * Bakes sources into packs. {@link dev.kiln.pipeline.Pipeline} is the way in, and {@code Bake} shows the stages in
 * order. This package and {@code baker}, {@code diagnostic} and {@code export} are the API. The other packages serve
 * them, and any release may change them.
 */
@NullMarked
package dev.kiln.pipeline;

import org.jspecify.annotations.NullMarked;
