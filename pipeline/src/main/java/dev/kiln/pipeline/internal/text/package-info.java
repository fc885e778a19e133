/** Decodes a file's bytes as text, for the engine and the bakers alike. It uses no other part of Kiln. */
@NullMarked
package dev.kiln.pipeline.internal.text;

import org.jspecify.annotations.NullMarked;
