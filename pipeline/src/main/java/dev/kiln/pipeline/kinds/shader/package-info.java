/**
 * Bakes Vulkan GLSL for six targets. {@link dev.kiln.pipeline.kinds.shader.ShaderBaker} shows the order of the work; the
 * packages below this one each do one step of it.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader;

import org.jspecify.annotations.NullMarked;
