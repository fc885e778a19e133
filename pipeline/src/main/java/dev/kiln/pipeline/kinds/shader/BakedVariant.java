package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Reflection;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * One variant of a stage, baked for one target.
 *
 * @param lowered the code for a driver with no storage blocks in the vertex stage; usually the same as {@code code}
 */
record BakedVariant(Reflection reflection, Code code, Code lowered) {
    /** SPIR-V, or GLSL with its names and slots. */
    record Code(ByteBuffer bytes, List<GlResource> resources, List<PlainUniforms> plainUniforms) {}
}
