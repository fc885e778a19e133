/**
 * What a watch adds to a bake: noticing changes, and the side packs that carry the results to a running game. It uses
 * {@code bytes}, {@code files}, {@code link}, {@code output}, {@code result}, {@code run}, {@code scan} and {@code
 * write}.
 */
@NullMarked
package dev.kiln.pipeline.engine.watch;

import org.jspecify.annotations.NullMarked;
