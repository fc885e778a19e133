/**
 * What a watch adds to a bake: noticing changes, and the side packs that carry the results to a running game. It uses
 * {@code files}, {@code link}, {@code run}, {@code write} and {@code output}.
 */
@NullMarked
package dev.kiln.pipeline.engine.watch;

import org.jspecify.annotations.NullMarked;
