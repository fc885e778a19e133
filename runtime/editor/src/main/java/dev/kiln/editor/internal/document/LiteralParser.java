package dev.kiln.editor.internal.document;

import dev.kiln.editor.internal.document.Literal.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads the syntax of archetypes as the bake does, and keeps the place of every value so that it can be replaced. */
public final class LiteralParser {
    private static final String SIGNS = "{}[]:=";
    private static final String QUOTES = "\"'\u201C";
    private static final int DEEPEST = 60;

    private final String text;
    private int at;

    private LiteralParser(String text) {
        this.text = text;
    }

    /**
     * The fields of a file or an entity, with or without braces around them.
     *
     * @throws IllegalArgumentException with the line and the cause
     */
    static Literal fields(String text) {
        LiteralParser parser = new LiteralParser(text);
        parser.skip();
        Literal record = parser.sees('{')
                ? parser.value("", parser.at, 0)
                : new Literal("", 0, Type.RECORD, 0, text.length(), "", parser.members(0));
        parser.expectEnd();
        return record;
    }

    /** Whether a text is one value and nothing else. */
    public static boolean isValue(String text) {
        try {
            Literal value = new LiteralParser(text).value("", 0, 0);
            return value.start() == 0 && value.end() == text.length();
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Where the line ends that a place between two values lies on; the place itself if the next value comes first. */
    static int pastLine(String text, int from) {
        for (int at = from, next; (next = pastTrivia(text, at)) > at; at = next) {
            if (isLineEnd(text.charAt(at))) {
                return text.startsWith("\r\n", at) ? at + 2 : at + 1;
            }
        }
        return text.startsWith(",", from) ? from + 1 : from;
    }

    /** The end of the one space, comma or comment at a place. */
    private static int pastTrivia(String text, int at) {
        if (at < text.length() && isSpace(text.charAt(at))) {
            return at + 1;
        } else if (text.startsWith("#", at) || text.startsWith("//", at)) {
            int end = at;
            while (end < text.length() && !isLineEnd(text.charAt(end))) {
                end++;
            }
            return end;
        }
        int close = text.startsWith("/*", at) ? text.indexOf("*/", at + 2) : -1;
        return close < 0 ? at : close + 2;
    }

    static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || ",;\uFEFF\u200B\u001A".indexOf(c) >= 0;
    }

    private void skip() {
        for (int next; (next = pastTrivia(text, at)) > at; ) {
            at = next;
        }
        if (text.startsWith("/*", at)) {
            throw fault("this comment is not closed; add */");
        }
    }

    private boolean sees(char sign) {
        return at < text.length() && text.charAt(at) == sign;
    }

    private boolean seesScalar() {
        return at < text.length() && SIGNS.indexOf(text.charAt(at)) < 0;
    }

    private void expectEnd() {
        skip();
        if (at < text.length()) {
            throw fault("found '" + text.charAt(at) + "'; expected a field's name");
        }
    }

    private List<Literal> members(int depth) {
        List<Literal> members = new ArrayList<>();
        for (skip(); seesScalar(); skip()) {
            Literal name = scalar("", at);
            skip();
            if (!sees(':') && !sees('=')) {
                throw fault("'" + name.text() + "' is not followed by ':'; write fields as Name: value");
            }
            at++;
            members.add(value(name.text(), name.start(), depth));
        }
        return members;
    }

    private Literal value(String name, int nameStart, int depth) {
        skip();
        int start = at;
        if (seesScalar()) {
            return scalar(name, nameStart);
        } else if (!sees('{') && !sees('[')) {
            throw fault("a value is missing; add one");
        } else if (depth > DEEPEST) {
            throw fault("this is nested more than " + DEEPEST + " deep; flatten it");
        }
        boolean isRecord = text.charAt(at++) == '{';
        List<Literal> children = isRecord ? members(depth + 1) : new ArrayList<>();
        for (skip(); !isRecord && (seesScalar() || sees('{') || sees('[')); skip()) {
            children.add(value("", at, depth + 1));
        }
        if (!sees(isRecord ? '}' : ']')) {
            throw fault("a '" + text.charAt(start) + "' is not closed; add '" + (isRecord ? '}' : ']') + "'");
        }
        return new Literal(name, nameStart, isRecord ? Type.RECORD : Type.LIST, start, ++at, "", children);
    }

    private Literal scalar(String name, int nameStart) {
        int start = at;
        if (QUOTES.indexOf(text.charAt(at)) < 0) {
            do {
                at++;
            } while (at < text.length() && !endsWord());
            return new Literal(name, nameStart, Type.WORD, start, at, text.substring(start, at), List.of());
        }
        char closing = text.charAt(at) == '\u201C' ? '\u201D' : text.charAt(at);
        for (at++; at < text.length() && !isLineEnd(text.charAt(at)); at++) {
            if (text.charAt(at) == closing) {
                String content = LiteralSyntax.unescape(text.substring(start + 1, at));
                return new Literal(name, nameStart, Type.STRING, start, ++at, content, List.of());
            } else if (sees('\\') && at + 1 < text.length() && !isLineEnd(text.charAt(at + 1))) {
                at++;
            }
        }
        throw fault("this string is not closed on its line; add the closing " + closing);
    }

    private boolean endsWord() {
        char c = text.charAt(at);
        return isSpace(c)
                || c == '"'
                || SIGNS.indexOf(c) >= 0
                || text.startsWith("//", at)
                || text.startsWith("/*", at)
                || c == '#' && Character.isDigit(text.charAt(at - 1));
    }

    private IllegalArgumentException fault(String problem) {
        return new IllegalArgumentException(
                "line " + (text.substring(0, at) + " ").lines().count() + ": " + problem);
    }
}
