/**
 * SPIR-V as glslang writes it: an editable module, and its reflection. Uses LWJGL only for the specification's
 * constants, so it loads no native code.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.spirv;

import org.jspecify.annotations.NullMarked;
