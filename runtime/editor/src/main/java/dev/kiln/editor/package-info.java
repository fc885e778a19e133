/** The editor, as a game starts it. */
@NullMarked
package dev.kiln.editor;

import org.jspecify.annotations.NullMarked;
