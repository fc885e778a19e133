package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Blend;
import org.jspecify.annotations.Nullable;

/** The state that all quads of one draw must share. It is mutable because instances are pooled. */
public final class Paint {
    public Blend blend = Blend.PREMULTIPLIED;

    public @Nullable Material effect;

    /** Where the values of the effect's blocks lie in the frame's arena. */
    int uniforms;

    // The scissor, in the target's pixels.
    public int left;
    public int top;
    public int right;
    public int bottom;

    public void set(Paint other) {
        blend = other.blend;
        effect = other.effect;
        uniforms = other.uniforms;
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
    }

    /** Narrows the scissor to a rectangle of pixels. */
    public void clip(int toLeft, int toTop, int toRight, int toBottom) {
        left = Math.min(right, Math.max(left, toLeft));
        top = Math.min(bottom, Math.max(top, toTop));
        right = Math.max(left, Math.min(right, toRight));
        bottom = Math.max(top, Math.min(bottom, toBottom));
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
