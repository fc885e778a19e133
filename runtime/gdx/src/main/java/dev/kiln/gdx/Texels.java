package dev.kiln.gdx;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import java.nio.ByteOrder;

/**
 * An RGBA8 picture that is being prepared for upload.
 *
 * @param values row by row, each with red in its lowest byte and alpha in its highest
 */
record Texels(int width, int height, int[] values) {
    private static final int ALPHA = 24;
    private static final int FULL = 0xFF;

    Texels(int width, int height) {
        this(width, height, new int[width * height]);
    }

    static Texels of(Texture texture, int level) {
        Texels texels = new Texels(texture.width(level), texture.height(level));
        texture.level(TextureFormat.RGBA8, level)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(texels.values);
        return texels;
    }

    /** Multiplies the colours by alpha. */
    Texels premultiply() {
        for (int i = 0; i < values.length; i++) {
            values[i] = scaled(values[i], values[i] >>> ALPHA, FULL);
        }
        return this;
    }

    /**
     * Divides the colours by alpha. That leaves a transparent texel with no colour, and a filter would blend its black
     * into the edge, so each takes the colour of its neighbours.
     *
     * @param repeats whether opposite edges are neighbours
     */
    Texels straighten(boolean repeats) {
        for (int i = 0; i < values.length; i++) {
            int alpha = values[i] >>> ALPHA;
            if (alpha != 0 && alpha != FULL) {
                values[i] = scaled(values[i], FULL, alpha);
            }
        }
        for (int y = 0; y < height; y++) {
            int above = neighbour(y - 1, height, repeats) * width;
            int below = neighbour(y + 1, height, repeats) * width;
            for (int x = 0, row = y * width; x < width; x++) {
                if (values[row + x] >>> ALPHA == 0) {
                    int left = neighbour(x - 1, width, repeats);
                    int right = neighbour(x + 1, width, repeats);
                    int side = mostOpaque(row + left, row + right, above + x, below + x);
                    int corner = mostOpaque(above + left, above + right, below + left, below + right);
                    int nearest = side >>> ALPHA != 0 ? side : corner >>> ALPHA != 0 ? corner : 0;
                    values[row + x] = nearest & ~(FULL << ALPHA);
                }
            }
        }
        return this;
    }

    /** The next mip level, with each texel the mean of four. */
    Texels halved() {
        Texels half = new Texels(Math.max(1, width / 2), Math.max(1, height / 2));
        int right = width > 1 ? 1 : 0;
        int down = height > 1 ? width : 0;
        for (int y = 0; y < half.height; y++) {
            for (int x = 0; x < half.width; x++) {
                int first = 2 * (y * width + x);
                for (int shift = 0; shift <= ALPHA; shift += Byte.SIZE) {
                    int sum = (values[first] >>> shift & FULL)
                            + (values[first + right] >>> shift & FULL)
                            + (values[first + down] >>> shift & FULL)
                            + (values[first + down + right] >>> shift & FULL);
                    half.values[y * half.width + x] |= (sum + 2) / 4 << shift;
                }
            }
        }
        return half;
    }

    private int mostOpaque(int a, int b, int c, int d) {
        return moreOpaque(moreOpaque(values[a], values[b]), moreOpaque(values[c], values[d]));
    }

    private static int moreOpaque(int one, int other) {
        return other >>> ALPHA > one >>> ALPHA ? other : one;
    }

    private static int neighbour(int position, int size, boolean repeats) {
        if (position >= 0 && position < size) {
            return position;
        }
        return (position < 0) == repeats ? size - 1 : 0;
    }

    private static int scaled(int texel, int numerator, int denominator) {
        int result = texel & FULL << ALPHA;
        for (int shift = 0; shift < ALPHA; shift += Byte.SIZE) {
            result |= Math.min(FULL, ((texel >> shift & FULL) * numerator + denominator / 2) / denominator) << shift;
        }
        return result;
    }
}
