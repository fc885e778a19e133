package dev.kiln.pipeline.kinds.image.decode;

import static dev.kiln.pipeline.kinds.image.RgbaImage.*;

import dev.kiln.pipeline.kinds.image.RgbaImage;

/**
 * Aseprite's blend modes, in the order of its files and with its rounding. Over translucent pixels they differ from
 * the W3C's: the mode fades in twice, once with the backdrop's alpha and once with the alpha of both.
 */
public enum PixelBlend {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    /** Blends {@code source}, whose corner goes to x, y, into {@code target}. */
    public void draw(RgbaImage source, long x, long y, int opacity, RgbaImage target) {
        long right = Math.min(target.width(), x + source.width());
        long bottom = Math.min(target.height(), y + source.height());
        for (long row = Math.max(0, y); row < bottom; row++) {
            for (long column = Math.max(0, x); column < right; column++) {
                int pixel = source.get((int) (column - x), (int) (row - y));
                if (alpha(pixel) != 0) {
                    target.set((int) column, (int) row, apply(target.get((int) column, (int) row), pixel, opacity));
                }
            }
        }
    }

    private int apply(int back, int front, int opacity) {
        int plain = over(back, front, opacity);
        if (this == NORMAL || alpha(back) == 0) {
            return plain;
        }
        int blended = over(back, colour(back, front) | front & ALPHA, opacity);
        return fade(fade(plain, blended, alpha(back)), blended, times(alpha(back), times(alpha(front), opacity)));
    }

    private static int over(int back, int front, int opacity) {
        int cover = times(alpha(front), opacity);
        if (alpha(back) == 0 || cover == 0xFF) {
            return front & ~ALPHA | cover << 24;
        }
        int alpha = cover + alpha(back) - times(alpha(back), cover);
        return pixel(
                red(back) + (red(front) - red(back)) * cover / alpha,
                green(back) + (green(front) - green(back)) * cover / alpha,
                blue(back) + (blue(front) - blue(back)) * cover / alpha,
                alpha);
    }

    /** Interpolates between two colours that have the same alpha. */
    private static int fade(int from, int to, int amount) {
        return pixel(
                red(from) + times(red(to) - red(from), amount),
                green(from) + times(green(to) - green(from), amount),
                blue(from) + times(blue(to) - blue(from), amount),
                alpha(from));
    }

    private int colour(int back, int front) {
        return switch (this) {
            case HUE -> Rgb.of(front).withSaturation(Rgb.of(back)).withLuminosity(Rgb.of(back));
            case SATURATION -> Rgb.of(back).withSaturation(Rgb.of(front)).withLuminosity(Rgb.of(back));
            case COLOR -> Rgb.of(front).withLuminosity(Rgb.of(back));
            case LUMINOSITY -> Rgb.of(back).withLuminosity(Rgb.of(front));
            default ->
                pixel(
                        channel(red(back), red(front)),
                        channel(green(back), green(front)),
                        channel(blue(back), blue(front)),
                        0);
        };
    }

    private int channel(int back, int front) {
        return switch (this) {
            case MULTIPLY -> times(back, front);
            case SCREEN -> back + front - times(back, front);
            case OVERLAY -> HARD_LIGHT.channel(front, back);
            case DARKEN -> Math.min(back, front);
            case LIGHTEN -> Math.max(back, front);
            case COLOR_DODGE -> DIVIDE.channel(back, 0xFF - front);
            case COLOR_BURN -> 0xFF - DIVIDE.channel(0xFF - back, front);
            case HARD_LIGHT -> front < 0x80 ? times(back, 2 * front) : SCREEN.channel(back, 2 * front - 0xFF);
            case SOFT_LIGHT -> (int) (softLight(back / 255.0, front / 255.0) * 255 + 0.5);
            case DIFFERENCE -> Math.abs(back - front);
            case EXCLUSION -> back + front - 2 * times(back, front);
            case ADDITION -> Math.min(0xFF, back + front);
            case SUBTRACT -> Math.max(0, back - front);
            case DIVIDE -> back == 0 ? 0 : back >= front ? 0xFF : (back * 0xFF + front / 2) / front;
            default -> front;
        };
    }

    private static double softLight(double back, double front) {
        if (front <= 0.5) {
            return back - (1 - 2 * front) * back * (1 - back);
        }
        double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
        return back + (2 * front - 1) * (lifted - back);
    }

    /** The product of two fractions of 255. */
    public static int times(int a, int b) {
        int product = a * b + 0x80;
        return product + (product >> 8) >> 8;
    }

    /** A colour from 0 to 1, for the modes that treat it as a whole. */
    private record Rgb(double r, double g, double b) {
        static Rgb of(int pixel) {
            return new Rgb(red(pixel) / 255.0, green(pixel) / 255.0, blue(pixel) / 255.0);
        }

        double least() {
            return Math.min(r, Math.min(g, b));
        }

        double most() {
            return Math.max(r, Math.max(g, b));
        }

        double luminosity() {
            return 0.3 * r + 0.59 * g + 0.11 * b;
        }

        /**
         * Where channels are equal, Aseprite ranks one of them twice and leaves another unchanged. The quirk is copied,
         * so that the result is what the artist saw.
         */
        Rgb withSaturation(Rgb other) {
            double[] channels = {r, g, b};
            int low = r < Math.min(g, b) ? 0 : g < b ? 1 : 2;
            int high = r > Math.max(g, b) ? 0 : g > b ? 1 : 2;
            int middle = r > g == g > b ? 1 : r > g ? (r > b ? 2 : 0) : (b > r ? 2 : 0);
            double range = most() - least();
            double saturation = range > 0 ? other.most() - other.least() : 0;
            channels[middle] = range > 0 ? (channels[middle] - least()) * saturation / range : 0;
            channels[high] = saturation;
            channels[low] = 0;
            return new Rgb(channels[0], channels[1], channels[2]);
        }

        int withLuminosity(Rgb other) {
            double shift = other.luminosity() - luminosity();
            Rgb shifted = new Rgb(r + shift, g + shift, b + shift);
            return pixel(shifted.inGamut(shifted.r), shifted.inGamut(shifted.g), shifted.inGamut(shifted.b), 0);
        }

        private int inGamut(double channel) {
            double grey = luminosity();
            double value = least() < 0 ? grey + (channel - grey) * grey / (grey - least()) : channel;
            value = most() > 1 ? grey + (value - grey) * (1 - grey) / (most() - grey) : value;
            return Math.max(0, Math.min(0xFF, (int) (255 * value)));
        }
    }
}
