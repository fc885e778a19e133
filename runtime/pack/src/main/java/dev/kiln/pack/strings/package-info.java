/** String tables: a game's text by key, in each of its languages. Uses only the JDK. */
@NullMarked
package dev.kiln.pack.strings;

import org.jspecify.annotations.NullMarked;
