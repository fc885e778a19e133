package dev.kiln.pack.strings;

import dev.kiln.pack.internal.layout.StringsLayout.Operation;
import dev.kiln.pack.internal.text.Unicode;
import dev.kiln.pack.strings.Template.Step;
import java.util.BitSet;

/**
 * A string with its arguments put in, by the plural rules and the number format of its language. It is text itself, so
 * it can be drawn as it is.
 *
 * <pre>{@code
 * // found = {name} found {count, plural, one {# coin} other {# coins}}.
 * Message found = strings.message("found");
 * canvas.draw(font, found.with("name", player).with("count", coins), 10, 10, 24, Colors.WHITE);
 * }</pre>
 *
 * An argument keeps its value until it is set again, and one that this translation does not use is ignored. Reading the
 * text throws {@link IllegalStateException} if one that it needs is not set. Use a message on one thread. It allocates
 * only for a longer text than any before.
 */
public final class Message implements CharSequence {
    /** Text between these two characters runs in its own direction, and does not reorder the sentence around it. */
    private static final char FIRST_STRONG_ISOLATE = '\u2068';

    private static final char POP_ISOLATE = '\u2069';

    private enum Type {
        UNSET,
        TEXT,
        WHOLE,
        REAL
    }

    private static final class Argument {
        final StringBuilder text = new StringBuilder();
        Type type = Type.UNSET;
        long whole;
        double real;
    }

    private final String title;
    private final Template template;

    /** One for each of the template's names, and a last one for all other names. */
    private final Argument[] arguments;

    private final Decimal decimal = new Decimal();
    private final StringBuilder text = new StringBuilder();
    private final BitSet fromArguments = new BitSet();
    private boolean formatted;

    Message(String title, Template template) {
        this.title = title;
        this.template = template;
        arguments = new Argument[template.names.size() + 1];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = new Argument();
        }
    }

    /** Sets an argument to a copy of some text. */
    public Message with(String name, CharSequence value) {
        StringBuilder copy = set(name, Type.TEXT).text;
        copy.setLength(0);
        copy.append(value);
        return this;
    }

    /** Sets an argument to one character, such as the letter on a key. */
    public Message with(String name, char value) {
        StringBuilder copy = set(name, Type.TEXT).text;
        copy.setLength(0);
        copy.append(value);
        return this;
    }

    /** Sets an argument to a whole number. */
    public Message with(String name, long value) {
        Argument argument = set(name, Type.WHOLE);
        argument.whole = value;
        // A select compares the number's digits as text.
        argument.text.setLength(0);
        argument.text.append(value);
        return this;
    }

    /** Sets an argument to a number, which is shown with up to three digits of fraction. */
    public Message with(String name, double value) {
        if (!(Math.abs(value) < Long.MAX_VALUE)) {
            throw new IllegalArgumentException(
                    "{" + name + "} in " + title + " cannot be " + value + "; use a number that a long could hold");
        }
        set(name, Type.REAL).real = value;
        return this;
    }

    /** Whether a char came from an argument, and not from the string table. */
    public boolean isArgument(int index) {
        formatted();
        return fromArguments.get(index);
    }

    @Override
    public int length() {
        return formatted().length();
    }

    @Override
    public char charAt(int index) {
        return formatted().charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return formatted().substring(start, end);
    }

    @Override
    public String toString() {
        return formatted().toString();
    }

    private Argument set(String name, Type type) {
        int index = template.names.indexOf(name);
        Argument argument = arguments[index < 0 ? arguments.length - 1 : index];
        argument.type = type;
        formatted = false;
        return argument;
    }

    private StringBuilder formatted() {
        if (!formatted) {
            text.setLength(0);
            fromArguments.clear();
            for (int index = 0; index < template.steps.size(); ) {
                Step step = template.steps.get(index);
                index = run(step) ? step.target() : index + 1;
            }
            formatted = true;
        }
        return text;
    }

    /** Returns whether to jump. */
    private boolean run(Step step) {
        return switch (step.operation()) {
            case TEXT -> {
                text.append(step.text());
                yield false;
            }
            case ARGUMENT, NUMBER, INTEGER, PATTERN -> {
                write(step);
                yield false;
            }
            case JUMP -> true;
            case JUMP_IF_TEXT -> argument(step).type != Type.REAL && step.text().contentEquals(argument(step).text);
            case JUMP_IF_NUMBER -> number(step).matches(step.operand(), step.modulus(), step.low(), step.high());
            case JUMP_IF_AT_LEAST -> {
                Argument argument = numeric(step);
                yield (argument.type == Type.WHOLE ? argument.whole : argument.real) >= step.limit();
            }
        };
    }

    private void write(Step step) {
        int start = text.length();
        Argument argument = argument(step);
        if (argument.type != Type.TEXT || step.operation() != Operation.ARGUMENT) {
            template.numerals.write(number(step), step.style(), text);
        } else if (template.rightToLeft || hasRightToLeft(argument.text)) {
            isolate(argument.text);
        } else {
            text.append(argument.text);
        }
        fromArguments.set(start, text.length());
    }

    /**
     * Appends a value between isolates. Isolates inside it are dropped, since they could close the outer one early or
     * leave it open.
     */
    private void isolate(CharSequence value) {
        text.append(FIRST_STRONG_ISOLATE);
        for (int at = 0; at < value.length(); at++) {
            char c = value.charAt(at);
            if (c < '\u2066' || c > POP_ISOLATE) {
                text.append(c);
            }
        }
        text.append(POP_ISOLATE);
    }

    private static boolean hasRightToLeft(CharSequence value) {
        for (int at = 0; at < value.length(); at++) {
            int type = Unicode.bidiClass(Character.codePointAt(value, at));
            if (type == Unicode.R || type == Unicode.AL || type == Unicode.RLI || type >= Unicode.LRE) {
                return true;
            }
        }
        return false;
    }

    private Decimal number(Step step) {
        Argument argument = numeric(step);
        return argument.type == Type.WHOLE
                ? decimal.set(argument.whole - step.offset())
                : decimal.set(argument.real - step.offset(), step.style().mostDecimals());
    }

    private Argument numeric(Step step) {
        Argument argument = argument(step);
        if (argument.type == Type.TEXT) {
            throw misuse(step, "is text, and must be a number");
        }
        return argument;
    }

    private Argument argument(Step step) {
        Argument argument = arguments[step.argument()];
        if (argument.type == Type.UNSET) {
            throw misuse(step, "has no value");
        }
        return argument;
    }

    private IllegalStateException misuse(Step step, String problem) {
        String name = template.names.get(step.argument());
        return new IllegalStateException(
                "{" + name + "} in " + title + " " + problem + "; call with(\"" + name + "\", value)");
    }
}
