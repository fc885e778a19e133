/**
 * Writes payloads in the layouts that {@code dev.kiln.pack} defines. The counterpart of its cursor.
 */
@NullMarked
package dev.kiln.pipeline.kinds.payload;

import org.jspecify.annotations.NullMarked;
