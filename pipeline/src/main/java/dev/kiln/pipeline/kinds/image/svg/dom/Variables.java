package dev.kiln.pipeline.kinds.image.svg.dom;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces the CSS variables in one value. */
final class Variables {
    private static final String CALL = "var(";
    private static final int MOST_DEPTH = 16;
    private static final int MOST_CHARACTERS = 4096;

    /** Variables that are empty can multiply without making the value any longer. */
    private static final int MOST_USES = 4096;

    private final CssValue whole;
    private final Set<CssValue> open = new HashSet<>();
    private int uses;

    private Variables(CssValue whole) {
        this.whole = whole;
    }

    /** The value with each {@code var()} replaced, or null if one has no value, which counts as {@code unset}. */
    static @Nullable CssValue substitute(Style style, CssValue written) {
        return new Variables(written).substituted(style, written);
    }

    private @Nullable CssValue substituted(Style style, CssValue written) {
        if (!written.text().contains(CALL)) {
            return written.text().isEmpty() ? null : written;
        } else if (!open.add(written)) {
            throw written.refusal("has variables that refer to each other", "write the value in their place");
        } else if (open.size() > MOST_DEPTH) {
            throw whole.refusal("has variables more than " + MOST_DEPTH + " deep", "write the value in their place");
        }
        CssValue value = written;
        for (int start; (start = value.text().indexOf(CALL)) >= 0; ) {
            if (++uses > MOST_USES) {
                throw whole.refusal("uses variables more than " + MOST_USES + " times", "use fewer of them");
            }
            CssValue call = value.with(value.text().substring(start, closing(value, start) + 1));
            String[] nameAndFallback = call.arguments().text().split(",", 2);
            CssValue variable = variable(style, nameAndFallback[0].strip());
            if (variable == null && nameAndFallback.length == 1) {
                open.remove(written);
                return null;
            }
            value = value.with(value.text().substring(0, start)
                    + (variable == null ? nameAndFallback[1] : variable.text())
                    + value.text().substring(start + call.text().length()));
            if (value.text().length() > MOST_CHARACTERS) {
                throw written.refusal("grows to more than " + MOST_CHARACTERS + " characters", "use fewer variables");
            }
        }
        open.remove(written);
        return value.text().isEmpty() ? null : value;
    }

    private static int closing(CssValue value, int start) {
        for (int i = start, depth = 0; i < value.text().length(); i++) {
            char c = value.text().charAt(i);
            depth += c == '(' ? 1 : 0;
            if (c == ')' && --depth == 0) {
                return i;
            }
        }
        throw value.unsupported();
    }

    private @Nullable CssValue variable(Style user, String name) {
        for (Style style = user; style != null; style = style.parent()) {
            CssValue value = style.declared().get(name);
            if (value != null) {
                return substituted(style, value);
            }
        }
        return null;
    }
}
