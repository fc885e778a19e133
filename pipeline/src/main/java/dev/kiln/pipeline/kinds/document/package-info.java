/**
 * Reads JSON and XML, within fixed limits, into trees whose nodes know their lines. The readers of levels, atlases and
 * bitmap fonts share it. It uses no other kind.
 */
@NullMarked
package dev.kiln.pipeline.kinds.document;

import org.jspecify.annotations.NullMarked;
