/** What a document means in the game's world, standing still or playing. Uses document, and no widgets. */
@NullMarked
package dev.kiln.editor.internal.preview;

import org.jspecify.annotations.NullMarked;
