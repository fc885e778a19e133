/**
 * The model that every level format is read into, and the checks on the files that it refers to. It uses {@code
 * document}, and knows none of the formats.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level.draft;

import org.jspecify.annotations.NullMarked;
