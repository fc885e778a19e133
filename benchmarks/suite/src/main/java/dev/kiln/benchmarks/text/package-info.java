/** The layout of plain Latin text, beside libGDX's GlyphLayout. */
@NullMarked
package dev.kiln.benchmarks.text;

import org.jspecify.annotations.NullMarked;
