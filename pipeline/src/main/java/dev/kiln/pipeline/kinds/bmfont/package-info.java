/**
 * Imports the bitmap fonts of BMFont, Hiero and their like. Each of the three syntaxes is read into the same records, of
 * which a {@code BmFont} is made. It uses {@code sheet} to find pages, and {@code image}, {@code packing} and {@code texture}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.bmfont;

import org.jspecify.annotations.NullMarked;
