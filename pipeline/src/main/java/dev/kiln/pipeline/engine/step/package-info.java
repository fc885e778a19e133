/**
 * The second stage: plans the steps, and keeps the last bake's steps to compare them with. It uses {@code scan}, {@code
 * settings}, {@code result} and {@code cache}.
 */
@NullMarked
package dev.kiln.pipeline.engine.step;

import org.jspecify.annotations.NullMarked;
