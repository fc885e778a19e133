/** Binds the GL-family backend to Android's EGL and OpenGL ES. All of it runs on the game's thread. */
@NullMarked
package dev.kiln.android.internal.gl;

import org.jspecify.annotations.NullMarked;
