/** Writes JSON, for the exporters and the command line. It uses no other part of Kiln. */
@NullMarked
package dev.kiln.pipeline.internal.json;

import org.jspecify.annotations.NullMarked;
