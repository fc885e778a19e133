/** What a document means in the game's world, and what can be done to it. Uses no widgets. */
@NullMarked
package dev.kiln.editor.internal.model;

import org.jspecify.annotations.NullMarked;
