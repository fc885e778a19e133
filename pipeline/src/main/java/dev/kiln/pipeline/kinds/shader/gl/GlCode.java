package dev.kiln.pipeline.kinds.shader.gl;

import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.PlainUniforms;
import java.util.List;

/** GLSL, and where it expects what the renderer binds. */
public record GlCode(String text, List<GlResource> resources, List<PlainUniforms> plainUniforms) {}
