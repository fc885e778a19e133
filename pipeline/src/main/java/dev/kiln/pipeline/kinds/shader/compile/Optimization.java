package dev.kiln.pipeline.kinds.shader.compile;

/** What is done to SPIR-V before it is packed. The order is that of shaderc's levels. */
public enum Optimization {
    NONE,
    SIZE,
    PERFORMANCE
}
