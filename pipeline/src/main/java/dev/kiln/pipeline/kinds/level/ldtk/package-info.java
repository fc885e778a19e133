/** Reads LDtk's projects, from version 0.6 on. It uses {@code document} and {@code draft}. */
@NullMarked
package dev.kiln.pipeline.kinds.level.ldtk;

import org.jspecify.annotations.NullMarked;
