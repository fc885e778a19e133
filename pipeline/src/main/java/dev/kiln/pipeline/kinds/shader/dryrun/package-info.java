/**
 * A dry run of the preprocessor. glslang cannot be interrupted, and a few lines can keep it busy without end, so each
 * source is checked against size limits here first. Nothing that is computed here reaches the baked code.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.dryrun;

import org.jspecify.annotations.NullMarked;
