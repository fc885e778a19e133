/**
 * Bakes {@code .properties} files to string tables, and fills each translation's gaps from the others. ICU parses the
 * messages among them and gives CLDR's plural rules and number formats, which are compiled into the tables.
 */
@NullMarked
package dev.kiln.pipeline.kinds.strings;

import org.jspecify.annotations.NullMarked;
