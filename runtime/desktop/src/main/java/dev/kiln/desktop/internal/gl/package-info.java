/** The bindings of the GL-family backend to OpenGL and OpenGL ES, and contexts that need no display. */
@NullMarked
package dev.kiln.desktop.internal.gl;

import org.jspecify.annotations.NullMarked;
