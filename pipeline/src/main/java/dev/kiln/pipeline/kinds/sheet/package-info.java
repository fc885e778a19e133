/**
 * Imports the atlases that other tools have packed. A reader turns the file into an {@code ImportedSheet}, whose regions
 * are cut out of their pages and packed again as any sprites are. It uses {@code sprite}, {@code atlas} and
 * {@code image}, and {@code document} for JSON.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sheet;

import org.jspecify.annotations.NullMarked;
