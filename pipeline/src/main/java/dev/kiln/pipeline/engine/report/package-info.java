/**
 * Shows a pack as one HTML page. Java writes only data, as JSON; the page's script, among this package's resources,
 * makes text nodes of it, so nothing from a pack is ever parsed as markup.
 */
@NullMarked
package dev.kiln.pipeline.engine.report;

import org.jspecify.annotations.NullMarked;
