/**
 * Readies LWJGL before the first native call.
 */
@NullMarked
package dev.kiln.pipeline.engine.natives;

import org.jspecify.annotations.NullMarked;
