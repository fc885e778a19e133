package dev.kiln.pipeline.kinds.image.svg.path;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code d} of a path. */
final class PathData {
    private static final Pattern NUMBER = Pattern.compile(CssValue.NUMBER);

    private final CssValue data;
    private final String text;
    private final Matcher number;
    private final PathBuilder outline = new PathBuilder();
    private int at;
    private boolean relative;

    /** The last curve's command in upper case, C or Q, and its last control point. */
    private char curve;

    private double controlX;
    private double controlY;

    private PathData(CssValue data) {
        this.data = data;
        text = data.is("none") ? "" : data.text();
        number = NUMBER.matcher(text);
    }

    static PathBuilder read(CssValue data) {
        return new PathData(data).read();
    }

    private PathBuilder read() {
        char command = 'Z';
        while (skipSpace()) {
            if (Character.isLetter(text.charAt(at))) {
                relative = Character.isLowerCase(text.charAt(at));
                command = Character.toUpperCase(text.charAt(at));
                if ("MLHVCSQTAZ".indexOf(command) < 0 || at == 0 && command != 'M') {
                    throw malformed();
                }
                at++;
            } else if (command == 'Z') {
                throw malformed();
            }
            follow(command);
            curve = command == 'S' ? 'C' : command == 'T' ? 'Q' : command;
            command = command == 'M' ? 'L' : command;
        }
        return outline;
    }

    private void follow(char command) {
        switch (command) {
            case 'M' -> outline.moveTo(x(), y());
            case 'L' -> outline.lineTo(x(), y());
            case 'H' -> outline.lineTo(x(), outline.y());
            case 'V' -> outline.lineTo(outline.x(), y());
            case 'C' -> cubic(x(), y());
            case 'S' -> cubic(mirrored('C', outline.x(), controlX), mirrored('C', outline.y(), controlY));
            case 'Q' -> quadratic(x(), y());
            case 'T' -> quadratic(mirrored('Q', outline.x(), controlX), mirrored('Q', outline.y(), controlY));
            case 'A' -> outline.arcTo(number(), number(), number(), flag(), flag(), x(), y());
            default -> outline.close();
        }
    }

    private double mirrored(char kind, double pen, double control) {
        return curve == kind ? 2 * pen - control : pen;
    }

    private void cubic(double x1, double y1) {
        controlX = x();
        controlY = y();
        outline.curveTo(x1, y1, controlX, controlY, x(), y());
    }

    private void quadratic(double x1, double y1) {
        controlX = x1;
        controlY = y1;
        outline.quadTo(x1, y1, x(), y());
    }

    private double x() {
        return number() + (relative ? outline.x() : 0);
    }

    private double y() {
        return number() + (relative ? outline.y() : 0);
    }

    private double number() {
        if (!skipSpace() || !number.region(at, text.length()).lookingAt()) {
            throw malformed();
        }
        double value = Double.parseDouble(number.group());
        if (Math.abs(value) > Float.MAX_VALUE) {
            throw malformed();
        }
        at = number.end();
        return value;
    }

    /** A flag is one digit, and needs nothing after it. */
    private boolean flag() {
        if (!skipSpace() || "01".indexOf(text.charAt(at)) < 0) {
            throw malformed();
        }
        return text.charAt(at++) == '1';
    }

    /** Returns whether anything is left. */
    private boolean skipSpace() {
        while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == ',')) {
            at++;
        }
        return at < text.length();
    }

    private BakeException malformed() {
        return data.with(at < text.length() ? text.substring(at) : text.substring(Math.max(0, at - 20)))
                .refusal("is no valid path data", "mend the path, or export the image again");
    }
}
