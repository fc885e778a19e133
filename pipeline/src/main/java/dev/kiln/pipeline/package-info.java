/**
 * Bakes sources into packs. {@link dev.kiln.pipeline.Pipeline} and {@link dev.kiln.pipeline.Watch} are the ways in.
 * This package and {@code baker}, {@code diagnostic} and {@code export} are the API. {@code engine} is the machinery
 * and {@code kinds} has the kinds of asset; any release may change those two.
 */
@NullMarked
package dev.kiln.pipeline;

import org.jspecify.annotations.NullMarked;
