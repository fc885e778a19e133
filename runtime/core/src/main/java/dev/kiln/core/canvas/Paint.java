package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import org.jspecify.annotations.Nullable;

/** All that the quads of one draw must share. These are pooled, and so mutable. */
final class Paint {
    Blend blend = Blend.PREMULTIPLIED;

    @Nullable
    Effect effect;

    /** Where the values of the effect's blocks lie in the frame's arena. */
    int uniforms;

    // The scissor, in the target's pixels.
    int left;
    int top;
    int right;
    int bottom;

    void set(Paint other) {
        blend = other.blend;
        effect = other.effect;
        uniforms = other.uniforms;
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
    }

    boolean matches(Paint other) {
        return this == other
                || blend.equals(other.blend)
                        && effect == other.effect
                        && uniforms == other.uniforms
                        && left == other.left
                        && top == other.top
                        && right == other.right
                        && bottom == other.bottom;
    }
}
