/**
 * What {@link dev.kiln.pipeline.Watch} is made of: noticing changes, and the side packs that carry
 * the results to a running game.
 */
@NullMarked
package dev.kiln.pipeline.engine.watch;

import org.jspecify.annotations.NullMarked;
