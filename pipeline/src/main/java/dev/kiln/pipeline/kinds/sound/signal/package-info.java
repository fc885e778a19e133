/**
 * Filters through which samples flow a piece at a time. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.signal;

import org.jspecify.annotations.NullMarked;
