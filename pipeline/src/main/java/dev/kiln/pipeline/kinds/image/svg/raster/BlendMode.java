package dev.kiln.pipeline.kinds.image.svg.raster;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The blend modes of the W3C's Compositing and Blending, and {@code plus-darker} as Apple and Figma have it. */
public enum BlendMode {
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
    PLUS_LIGHTER,
    PLUS_DARKER;

    public static BlendMode of(CssValue value) {
        List<String> names = Stream.of(values())
                .map(mode -> mode.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        if (!names.contains(value.keyword())) {
            throw value.unsupported(names);
        }
        return values()[names.indexOf(value.keyword())];
    }

    /** Lays the front, faded by {@code opacity}, over the back. */
    public Surface.Mix mix(double opacity) {
        double[] blended = new double[3];
        return (front, back) -> {
            double top = front[ALPHA] * opacity;
            double bottom = back[ALPHA];
            if (top == 0) {
                return;
            }
            blend(Surface.straight(front), Surface.straight(back), blended);
            double both = this == PLUS_LIGHTER || this == PLUS_DARKER ? 0 : top * bottom;
            // Summing darkness equals summing light and subtracting the alpha beyond 1.
            double excess = this == PLUS_DARKER ? Math.max(0, top + bottom - 1) : 0;
            for (int i = 0; i < ALPHA; i++) {
                back[i] = (top - both) * front[i] + (bottom - both) * back[i] + both * blended[i] - excess;
            }
            back[ALPHA] = top + bottom - both;
        };
    }

    private void blend(double[] front, double[] back, double[] result) {
        switch (this) {
            case HUE -> compose(front, saturation(back), luminosity(back), result);
            case SATURATION -> compose(back, saturation(front), luminosity(back), result);
            case COLOR -> compose(front, saturation(front), luminosity(back), result);
            case LUMINOSITY -> compose(back, saturation(back), luminosity(front), result);
            default -> Arrays.setAll(result, i -> blend(front[i], back[i]));
        }
    }

    private double blend(double front, double back) {
        return switch (this) {
            case MULTIPLY -> front * back;
            case SCREEN -> front + back - front * back;
            case OVERLAY -> HARD_LIGHT.blend(back, front);
            case DARKEN -> Math.min(front, back);
            case LIGHTEN -> Math.max(front, back);
            case COLOR_DODGE -> back <= 0 ? 0 : back >= 1 - front ? 1 : back / (1 - front);
            case COLOR_BURN -> 1 - COLOR_DODGE.blend(1 - front, 1 - back);
            case HARD_LIGHT -> front <= 0.5 ? 2 * front * back : SCREEN.blend(2 * front - 1, back);
            case SOFT_LIGHT -> {
                double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
                yield back + (2 * front - 1) * (front <= 0.5 ? back * (1 - back) : lifted - back);
            }
            case DIFFERENCE -> Math.abs(front - back);
            case EXCLUSION -> front + back - 2 * front * back;
            default -> front;
        };
    }

    /** The colour with the hue of {@code hue}, and as much of the saturation as fits at that luminosity. */
    private static void compose(double[] hue, double saturation, double luminosity, double[] result) {
        double middle = luminosity(hue);
        double range = saturation(hue);
        double scale = range < 1e-6
                ? 0
                : Math.min(
                        saturation / range,
                        Math.min(luminosity / (middle - least(hue)), (1 - luminosity) / (most(hue) - middle)));
        Arrays.setAll(result, i -> luminosity + (hue[i] - middle) * scale);
    }

    private static double luminosity(double[] color) {
        return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
    }

    private static double saturation(double[] color) {
        return most(color) - least(color);
    }

    private static double most(double[] color) {
        return Math.max(color[0], Math.max(color[1], color[2]));
    }

    private static double least(double[] color) {
        return Math.min(color[0], Math.min(color[1], color[2]));
    }
}
