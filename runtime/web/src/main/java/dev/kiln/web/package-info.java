/**
 * The platform for browsers. It is compiled to WebAssembly with the game, which calls nothing here: the build makes
 * {@link dev.kiln.web.WebMain} the entry point.
 */
@NullMarked
package dev.kiln.web;

import org.jspecify.annotations.NullMarked;
