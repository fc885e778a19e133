/**
 * The patches for text: numbers, dates, locales and regular expressions. What a language needs comes from the JVM that
 * ships the game, through {@link dev.kiln.web.patch.text.LocaleTable}.
 */
@NullMarked
package dev.kiln.web.patch.text;

import org.jspecify.annotations.NullMarked;
