package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of an attribute or a property, or a part of it. Each method refuses text that it cannot parse completely.
 */
public record CssValue(String name, String text, Location where) {
    public static final String REMEDY = "leave it out, or export the image as a PNG";
    public static final String NUMBER = "[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+";

    private static final Pattern QUANTITY = Pattern.compile("(" + NUMBER + ")([a-zA-Z]*+%?+)[\\s,]*+");
    private static final int MOST_SHOWN = 60;

    /** A number, and its unit in lower case. */
    public record Quantity(double number, String unit, CssValue source) {
        double plain() {
            if (!unit.isEmpty()) {
                throw source.unsupported();
            }
            return number;
        }

        /** A number, or a percentage of 1. */
        public double fraction() {
            return unit.equals("%") ? number / 100 : plain();
        }

        public double degrees() {
            return switch (unit) {
                case "deg" -> number;
                case "grad" -> number * 0.9;
                case "rad" -> Math.toDegrees(number);
                case "turn" -> number * 360;
                default -> plain();
            };
        }
    }

    public boolean is(String keyword) {
        return text.equalsIgnoreCase(keyword);
    }

    public String keyword() {
        return text.toLowerCase(Locale.ROOT);
    }

    public CssValue with(String part) {
        return new CssValue(name, part.strip(), where);
    }

    List<Quantity> quantities() {
        List<Quantity> quantities = new ArrayList<>();
        Matcher matcher = QUANTITY.matcher(text);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()) {
                throw unsupported();
            }
            double number = Double.parseDouble(matcher.group(1));
            if (Math.abs(number) > Float.MAX_VALUE) {
                throw unsupported();
            }
            quantities.add(new Quantity(number, matcher.group(2).toLowerCase(Locale.ROOT), this));
        }
        return quantities;
    }

    public Quantity quantity() {
        List<Quantity> all = quantities();
        if (all.size() != 1) {
            throw unsupported();
        }
        return all.get(0);
    }

    public double number() {
        return quantity().plain();
    }

    public double[] numbers() {
        return quantities().stream().mapToDouble(Quantity::plain).toArray();
    }

    /** Two numbers, or one that stands for both. */
    public double[] pair() {
        double[] numbers = numbers();
        if (numbers.length > 2) {
            throw unsupported();
        }
        return new double[] {numbers[0], numbers[numbers.length - 1]};
    }

    /** Reads a number or a percentage, clamped to the range from 0 to 1. */
    public double share() {
        return Math.max(0, Math.min(1, quantity().fraction()));
    }

    /** The parts between spaces, commas and slashes. A function with its arguments is one part. */
    public List<CssValue> words() {
        List<CssValue> words = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 0 && (c <= ' ' || c == ',' || c == '/' || c == ')')) {
                int end = c == ')' ? i + 1 : i;
                if (end > start) {
                    words.add(with(text.substring(start, end)));
                }
                start = i + 1;
            }
        }
        if (depth != 0 || words.isEmpty() && !text.isEmpty()) {
            throw unsupported();
        }
        return words;
    }

    /** The name of the function that this calls, in lower case; empty if it is no call. */
    public String function() {
        return text.endsWith(")") ? keyword().substring(0, Math.max(0, text.indexOf('('))) : "";
    }

    public CssValue arguments() {
        if (function().isEmpty()) {
            throw unsupported();
        }
        return with(text.substring(text.indexOf('(') + 1, text.length() - 1));
    }

    /** The address in {@code url(...)}. */
    public CssValue url() {
        if (!function().equals("url") || words().size() != 1) {
            throw unsupported();
        }
        return with(arguments().text.replaceAll("^[\"']|[\"']$", ""));
    }

    public BakeException unsupported() {
        return refusal("is not supported", "correct it or " + REMEDY);
    }

    public BakeException unsupported(List<String> known) {
        return refusal("is not supported", "use one of " + String.join(", ", known));
    }

    public BakeException refusal(String problem, String remedy) {
        String shown = text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
        return new BakeException(where, "'" + shown.replaceAll("\\s+", " ") + "' in " + name + " " + problem, remedy);
    }
}
