/**
 * The front end: Vulkan GLSL and its includes go through shaderc to SPIR-V, and the compiler's messages come back as
 * diagnostics. The validators that shaderc's library holds are called from here too.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.compile;

import org.jspecify.annotations.NullMarked;
