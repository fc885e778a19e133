/**
 * Files that are packed as they are.
 */
@NullMarked
package dev.kiln.pipeline.kinds.raw;

import org.jspecify.annotations.NullMarked;
