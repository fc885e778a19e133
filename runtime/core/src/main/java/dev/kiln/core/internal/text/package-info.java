/**
 * The text of widgets: labels that keep their glyphs, a line that is being edited, and numbers as text. It uses the
 * canvas, and knows no widget.
 */
@NullMarked
package dev.kiln.core.internal.text;

import org.jspecify.annotations.NullMarked;
