package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;

/**
 * One location of a stage's inputs or outputs. A matrix, array, struct or block is reflected as the scalars and vectors
 * that it is made of, with names such as {@code model[2]} and {@code data.uv}.
 *
 * @param component the first of the location's four components that it takes
 */
public record Variable(String name, DataType type, int location, int component, Interpolation interpolation) {
    @Internal
    public Variable {}

    /** How a value that the vertex stage wrote is spread over a primitive. */
    public enum Interpolation {
        SMOOTH,
        FLAT,
        NOPERSPECTIVE,
        CENTROID,
        NOPERSPECTIVE_CENTROID,
        SAMPLE,
        NOPERSPECTIVE_SAMPLE
    }

    /** What this is called in GLSL, if it passes from the vertex stage to the fragment stage. */
    public String varyingName() {
        return "kiln_v" + location + (component == 0 ? "" : "c" + component);
    }
}
