/**
 * The machinery of a bake. {@link dev.kiln.pipeline.engine.Bake} shows the stages in order, and the packages {@code
 * scan}, {@code step}, {@code run}, {@code link} and {@code write} hold them. {@code report}, {@code inspect} and
 * {@code diff} work on finished packs. None of it is API.
 */
@NullMarked
package dev.kiln.pipeline.engine;

import org.jspecify.annotations.NullMarked;
