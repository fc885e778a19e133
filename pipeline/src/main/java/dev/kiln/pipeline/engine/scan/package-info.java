/**
 * The first stage: finds the sources, names them, and answers a step's look-ups. It lists only folders that have
 * changed. It uses {@code bytes}, {@code files} and {@code settings}.
 */
@NullMarked
package dev.kiln.pipeline.engine.scan;

import org.jspecify.annotations.NullMarked;
