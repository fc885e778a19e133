/**
 * The smallest programs. Their sources are in {@code examples/basics}, from which the build generates {@code Assets}.
 */
@NullMarked
package dev.kiln.examples.basics;

import org.jspecify.annotations.NullMarked;
