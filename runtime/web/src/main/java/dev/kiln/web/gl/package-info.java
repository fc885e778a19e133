/** The GL backend's calls, made on WebGL 2 or WebGL 1. */
@NullMarked
package dev.kiln.web.gl;

import org.jspecify.annotations.NullMarked;
