package dev.kiln.core.canvas;

/** A colour is an {@code int} written as in CSS, {@code 0xRRGGBBAA}: sRGB, and not multiplied by its alpha. */
public final class Colors {
    /** Opaque white, the tint that changes nothing. */
    public static final int WHITE = 0xFFFFFFFF;

    /** Opaque black. */
    public static final int BLACK = 0x000000FF;

    /** Fully transparent. */
    public static final int CLEAR = 0;

    private Colors() {}

    /** The colour with these channels, each from 0 to 1. */
    public static int rgba(float red, float green, float blue, float alpha) {
        return channel(red) << 24 | channel(green) << 16 | channel(blue) << 8 | channel(alpha);
    }

    /** The colour with its alpha multiplied by {@code opacity}. */
    public static int fade(int color, float opacity) {
        return opacity == 1 ? color : color & ~0xFF | channel(alpha(color) * opacity);
    }

    /** The colour that lies {@code amount} of the way, from 0 to 1, between two others. */
    public static int mix(int from, int to, float amount) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            float start = level(from, shift);
            mixed |= channel(start + (level(to, shift) - start) * amount) << shift;
        }
        return mixed;
    }

    /** The colour's red, from 0 to 1, as a shader takes it. */
    public static float red(int color) {
        return level(color, 24);
    }

    /** The colour's green, from 0 to 1. */
    public static float green(int color) {
        return level(color, 16);
    }

    /** The colour's blue, from 0 to 1. */
    public static float blue(int color) {
        return level(color, 8);
    }

    /** The colour's alpha, from 0 to 1. */
    public static float alpha(int color) {
        return level(color, 0);
    }

    private static float level(int color, int shift) {
        return (color >>> shift & 0xFF) / 255f;
    }

    private static int channel(float level) {
        return Math.max(0, Math.min((int) (level * 255 + 0.5f), 255));
    }
}
