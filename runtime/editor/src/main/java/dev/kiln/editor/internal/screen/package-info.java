/** The editor's screen, made of widgets and the canvas. */
@NullMarked
package dev.kiln.editor.internal.screen;

import org.jspecify.annotations.NullMarked;
