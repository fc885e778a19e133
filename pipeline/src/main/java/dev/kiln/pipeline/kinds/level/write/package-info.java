/**
 * Writes drafts as the payloads of levels and archetypes, and builds their collision shapes. It uses {@code document},
 * {@code draft} and {@code payload}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level.write;

import org.jspecify.annotations.NullMarked;
