/**
 * What the loaders make of textures, shaders, sprites and fonts: their objects on the GPU, and where each picture lies
 * on its image. The asset store makes these, and the canvas draws from them.
 */
@NullMarked
package dev.kiln.core.internal.prepared;

import org.jspecify.annotations.NullMarked;
