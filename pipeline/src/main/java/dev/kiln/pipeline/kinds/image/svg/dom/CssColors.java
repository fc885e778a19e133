package dev.kiln.pipeline.kinds.image.svg.dom;

import com.github.weisj.jsvg.paint.impl.DefaultPaintParser;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** CSS colours, as sRGB. */
public final class CssColors {
    public static final Color CLEAR = new Color(0, true);

    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    /** The names that JSVG's list lacks or has wrong. */
    private static final Map<String, String> NAMES = Map.of(
            "transparent", "#0000", "rebeccapurple", "#663399", "mediumpurple", "#9370db", "palevioletred", "#db7093");

    /** From linear Display P3 to linear sRGB, which share their white. */
    private static final double[][] FROM_P3 = {
        {1.2249402, -0.2249402, 0}, {-0.0420570, 1.0420570, 0}, {-0.0196376, -0.0786360, 1.0982736}
    };

    private CssColors() {}

    static Color parse(CssValue value) {
        String text = NAMES.getOrDefault(value.keyword(), value.keyword());
        if (HEX.matcher(text).matches()) {
            String digits = text.length() < 7 ? text.substring(1).replaceAll(".", "$0$0") : text.substring(1);
            return new Color(
                    Integer.rotateRight(Integer.parseUnsignedInt((digits + "ff").substring(0, 8), 16), 8), true);
        } else if (!value.function().isEmpty()) {
            return function(value);
        }
        Color named = text.matches("[a-z]+") ? new DefaultPaintParser().parseColor(text) : null;
        if (named == null) {
            throw value.refusal("is no known colour", "write it as #rrggbb");
        }
        return named;
    }

    private static Color function(CssValue value) {
        List<CssValue> parts = value.arguments().words();
        String space = value.function();
        if (space.equals("color") && !parts.isEmpty()) {
            space = parts.remove(0).keyword();
        }
        if (parts.size() < 3 || parts.size() > 4 || !space.matches("rgba?|hsla?|srgb|srgb-linear|display-p3")) {
            throw value.refusal("is no known colour", "write it as #rrggbb");
        }
        // With commas, browsers want all three as numbers or as percentages, and hsl() with two percentages.
        String units = parts.stream()
                .limit(3)
                .map(part -> part.text().endsWith("%") ? "%" : "n")
                .collect(Collectors.joining());
        if (!value.function().equals("color")
                && value.text().contains(",")
                && !units.matches(space.startsWith("rgb") ? "nnn|%%%" : "n%%")) {
            throw value.refusal("mixes numbers and percentages wrongly", "write it as #rrggbb");
        }
        double[] rgb = new double[3];
        for (int i = 0; i < 3; i++) {
            CssValue.Quantity part = parts.get(i).quantity();
            rgb[i] = switch (space) {
                case "rgb", "rgba" -> part.unit().isEmpty() ? part.number() / 255 : part.fraction();
                case "hsl", "hsla" -> fromHsl(parts, i);
                case "srgb-linear" -> toSrgb(part.fraction());
                case "display-p3" -> fromP3(parts, i);
                default -> part.fraction();
            };
        }
        double alpha = parts.size() == 4 ? parts.get(3).share() : 1;
        return new Color(toByte(rgb[0]), toByte(rgb[1]), toByte(rgb[2]), toByte(alpha));
    }

    private static double fromHsl(List<CssValue> parts, int channel) {
        double saturation = percentage(parts.get(1));
        double lightness = percentage(parts.get(2));
        double twelfths = ((parts.get(0).quantity().degrees() / 30 - 4 * channel) % 12 + 12) % 12;
        double wave = Math.max(-1, Math.min(1, Math.min(twelfths - 3, 9 - twelfths)));
        return lightness - saturation * Math.min(lightness, 1 - lightness) * wave;
    }

    private static double percentage(CssValue value) {
        CssValue.Quantity given = value.quantity();
        return clamp(given.unit().isEmpty() ? given.number() / 100 : given.fraction());
    }

    /** A colour outside sRGB is clipped channel by channel, as browsers do it. */
    private static double fromP3(List<CssValue> parts, int channel) {
        double sum = 0;
        for (int i = 0; i < 3; i++) {
            sum += FROM_P3[channel][i] * toLinear(parts.get(i).quantity().fraction());
        }
        return toSrgb(sum);
    }

    static Color faded(Color color, double opacity) {
        return new Color(color.getRGB() & 0xFF_FFFF | toByte(color.getAlpha() / 255.0 * opacity) << 24, true);
    }

    public static double toLinear(double srgb) {
        return srgb <= 0.04045 ? srgb / 12.92 : StrictMath.pow((srgb + 0.055) / 1.055, 2.4);
    }

    public static double toSrgb(double linear) {
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
    }

    public static double clamp(double share) {
        return share > 1 ? 1 : share > 0 ? share : 0;
    }

    public static int toByte(double share) {
        return (int) (clamp(share) * 255 + 0.5);
    }
}
