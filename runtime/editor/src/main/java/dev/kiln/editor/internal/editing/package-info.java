/** The open file, the selection, and the edits to them. Uses document and preview, and no widgets. */
@NullMarked
package dev.kiln.editor.internal.editing;

import org.jspecify.annotations.NullMarked;
