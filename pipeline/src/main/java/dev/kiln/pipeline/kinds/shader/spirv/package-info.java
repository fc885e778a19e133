/**
 * An editable SPIR-V module, as glslang writes it. Uses LWJGL only for the specification's constants, so it loads no
 * native code.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.spirv;

import org.jspecify.annotations.NullMarked;
