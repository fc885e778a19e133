/**
 * The rules of Unicode that text layout follows: properties, clusters and the bidirectional algorithm. The bake cuts
 * text by the same classes, so what it stores is what the layout looks for.
 */
@NullMarked
package dev.kiln.pack.internal.text;

import org.jspecify.annotations.NullMarked;
