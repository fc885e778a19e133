/**
 * The second stage: plans the steps, and keeps the last bake's steps to compare them with. It uses {@code bytes},
 * {@code cache}, {@code files}, {@code result}, {@code scan}, {@code settings} and {@code kinds.raw}.
 */
@NullMarked
package dev.kiln.pipeline.engine.step;

import org.jspecify.annotations.NullMarked;
