/**
 * Writes files so that each appears whole or not at all, and refuses to replace a file that Kiln did not write. It uses
 * {@code bytes}.
 */
@NullMarked
package dev.kiln.pipeline.engine.output;

import org.jspecify.annotations.NullMarked;
