/**
 * The fourth stage: gathers the results of all steps into the contents of packs, and checks them against each other. It
 * uses {@code step}, {@code result}, {@code scan} and {@code settings}.
 */
@NullMarked
package dev.kiln.pipeline.engine.link;

import org.jspecify.annotations.NullMarked;
