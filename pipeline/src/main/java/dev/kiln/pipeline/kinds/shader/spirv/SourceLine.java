package dev.kiln.pipeline.kinds.shader.spirv;

/**
 * Where an instruction came from.
 *
 * @param file as the compiler was told to call it; empty if not known
 */
public record SourceLine(String file, int line) {
    /** Of an instruction that no line of the source accounts for. */
    public static final SourceLine UNKNOWN = new SourceLine("", 0);
}
