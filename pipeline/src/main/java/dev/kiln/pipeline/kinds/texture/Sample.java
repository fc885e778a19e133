package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.texture.TextureFormat;
import java.nio.ByteBuffer;

/** The kind of number that one channel of a format holds. */
public enum Sample {
    /** 8 bits that run from 0 to 1, or a block format that decodes to those. */
    BYTE(0, 1),
    /** 16 bits that run from 0 to 1. */
    SHORT(0, 1),
    HALF(-65_504, 65_504),
    FLOAT(-Float.MAX_VALUE, Float.MAX_VALUE);

    /** Moves an exponent from a float's bias of 127 to a half's of 15. */
    private static final float REBIAS = 0x1p-112f;

    private static final int EXTRA_FRACTION_BITS = 13;
    private static final int HALF_SIGN = 0x8000;
    private static final int HALF_EXPONENT = 0x7C00;

    final float least;
    final float most;

    Sample(float least, float most) {
        this.least = least;
        this.most = most;
    }

    public static Sample of(TextureFormat format) {
        return switch (format) {
            case R16, RG16, RGBA16 -> SHORT;
            case R16F, RG16F, RGBA16F, BC6H -> HALF;
            case R32F, RGBA32F -> FLOAT;
            default -> BYTE;
        };
    }

    /** How many of red, green, blue and alpha a format has. */
    public static int channels(TextureFormat format) {
        return switch (format) {
            case R8, R16, R16F, R32F, BC4 -> 1;
            case RG8, RG16, RG16F, BC5 -> 2;
            case BC1, ETC1, BC6H -> 3;
            default -> 4;
        };
    }

    public boolean isFloat() {
        return this == HALF || this == FLOAT;
    }

    float get(ByteBuffer from) {
        return switch (this) {
            case BYTE -> (from.get() & 0xFF) / 255f;
            case SHORT -> from.getChar() / 65_535f;
            case HALF -> widen(from.getChar());
            case FLOAT -> from.getFloat();
        };
    }

    /** Puts the nearest number that there is. */
    ByteBuffer put(ByteBuffer into, float value) {
        float kept = Math.max(least, Math.min(most, value));
        return switch (this) {
            case BYTE -> into.put((byte) Math.round(kept * 255));
            case SHORT -> into.putChar((char) Math.round(kept * 65_535.0));
            case HALF -> into.putChar((char) narrow(kept));
            case FLOAT -> into.putFloat(kept);
        };
    }

    /** The value of a half float's bits. */
    static float widen(int half) {
        float size = (half & HALF_EXPONENT) == HALF_EXPONENT
                ? Float.POSITIVE_INFINITY
                : Float.intBitsToFloat((half & ~HALF_SIGN) << EXTRA_FRACTION_BITS) / REBIAS;
        return (half & HALF_SIGN) == 0 ? size : -size;
    }

    /** Rounds to the nearest half float, and a tie to the even one. */
    private static int narrow(float value) {
        int bits = Float.floatToIntBits(Math.abs(value) * REBIAS);
        int tie = (1 << EXTRA_FRACTION_BITS - 1) - 1 + (bits >> EXTRA_FRACTION_BITS & 1);
        return (value < 0 ? HALF_SIGN : 0) | bits + tie >> EXTRA_FRACTION_BITS;
    }
}
