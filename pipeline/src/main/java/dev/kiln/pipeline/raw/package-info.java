/**
 * Files that are packed as they are.
 */
@NullMarked
package dev.kiln.pipeline.raw;

import org.jspecify.annotations.NullMarked;
