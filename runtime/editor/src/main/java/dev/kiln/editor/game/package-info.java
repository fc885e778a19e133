/** What a game tells the editor. */
@NullMarked
package dev.kiln.editor.game;

import org.jspecify.annotations.NullMarked;
