/**
 * What a step leaves behind, and where its bytes wait until the pack is written.
 */
@NullMarked
package dev.kiln.pipeline.engine.result;

import org.jspecify.annotations.NullMarked;
