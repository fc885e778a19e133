/**
 * What a platform implements to get the GL-family backend: the GL calls, their constants, and the context that they run
 * on.
 */
@NullMarked
package dev.kiln.core.internal.gl.binding;

import org.jspecify.annotations.NullMarked;
