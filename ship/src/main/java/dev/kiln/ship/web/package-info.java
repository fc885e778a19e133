/**
 * Ships a game to browsers. {@link dev.kiln.ship.web.WebPackager} shows the steps; TeaVM compiles the code. The page's
 * scripts and the patches to TeaVM's class library lie in {@code kiln-web}, and are known here only by name.
 */
@NullMarked
package dev.kiln.ship.web;

import org.jspecify.annotations.NullMarked;
