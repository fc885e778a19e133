/**
 * {@code String.format} and {@code DecimalFormat}. The build moves all these classes into {@code java.text}, where two of
 * them replace TeaVM's. So no code outside this package may name one, and none may have a script.
 */
@NullMarked
package dev.kiln.web.patch.format;

import org.jspecify.annotations.NullMarked;
