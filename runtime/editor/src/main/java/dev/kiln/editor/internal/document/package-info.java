/** An archetype as text that is edited in place, with its history and its file. Knows nothing of worlds or widgets. */
@NullMarked
package dev.kiln.editor.internal.document;

import org.jspecify.annotations.NullMarked;
