/** Reads LDtk's projects, from version 0.6 on. */
@NullMarked
package dev.kiln.pipeline.kinds.level.ldtk;

import org.jspecify.annotations.NullMarked;
