/** Decodes a file's bytes as text, and knows which text is legal in Java names. It uses no other part of Kiln. */
@NullMarked
package dev.kiln.pipeline.internal.text;

import org.jspecify.annotations.NullMarked;
