package dev.kiln.pipeline.kinds.shader.support;

import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;

/**
 * A use of something that a target lacks.
 *
 * @param construct named to follow "gles20 has no"
 * @param alternative a way to do without it, or empty
 */
public record UnsupportedUse(SourceLine line, String construct, String alternative) {}
