/**
 * What a step leaves behind, and where its bytes wait until the pack is written.
 */
@NullMarked
package dev.kiln.pipeline.result;

import org.jspecify.annotations.NullMarked;
