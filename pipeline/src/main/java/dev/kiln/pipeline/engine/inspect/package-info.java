/** Turns entries back into things that people read, through their kinds' exporters: JSON, outlines and ordinary files. */
@NullMarked
package dev.kiln.pipeline.engine.inspect;

import org.jspecify.annotations.NullMarked;
