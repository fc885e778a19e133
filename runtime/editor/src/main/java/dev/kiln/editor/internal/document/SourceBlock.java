package dev.kiln.editor.internal.document;

import java.util.List;
import java.util.Optional;

/**
 * The text of an entity, or of a file without its entities. A change gives a copy in which only that value's characters
 * differ.
 *
 * @param root the text, parsed
 */
public record SourceBlock(String text, Literal root) {
    static final String ENTITIES = "Entities";

    /** @throws IllegalArgumentException if the text is no set of fields */
    public static SourceBlock of(String text) {
        return new SourceBlock(text, LiteralParser.fields(text));
    }

    /** Its {@code Kind}, or nothing. */
    public String kind() {
        return root.field("Kind").map(Literal::text).orElse("");
    }

    /** A field's value, as it is written. */
    public Optional<String> written(String name) {
        return root.field(name).map(value -> text.substring(value.start(), value.end()));
    }

    /** With a field's value replaced, or the field added in the manner of the others. */
    public SourceBlock with(String name, String written) {
        Optional<Literal> present = root.field(name);
        if (present.isPresent()) {
            return spliced(present.get().start(), present.get().end(), written);
        } else if (root.children().isEmpty()) {
            return spliced(root.start() + 1, root.start() + 1, " " + name + ": " + written + " ");
        }
        Literal last = root.children().get(root.children().size() - 1);
        String field = (isJson() ? LiteralSyntax.text(name) : name) + ": " + written;
        String lineStart = lineBefore(last.nameStart());
        if (Literal.plain(last.name()).equals(Literal.plain(ENTITIES))) {
            return spliced(last.nameStart(), last.nameStart(), field + (isJson() ? "," : "") + lineStart);
        } else if (isJson() || lineStart.isBlank() && !LiteralParser.isLineEnd(lineStart.charAt(0))) {
            return spliced(last.end(), last.end(), (isJson() ? "," : "") + lineStart + field);
        }
        // A comment after the last field stays with it.
        int end = LiteralParser.pastLine(text, last.end());
        while (end > last.end() && LiteralParser.isLineEnd(text.charAt(end - 1))) {
            end--;
        }
        return spliced(end, end, lineStart + field);
    }

    /** The same for two numbers, of which one that has not changed keeps its spelling. */
    public SourceBlock with(String name, float x, float y) {
        Literal pair = root.field(name).orElse(null);
        if (pair != null && pair.type() == Literal.Type.LIST && pair.children().size() == 2) {
            return withPoint(pair, 0, x, y);
        }
        String first = LiteralSyntax.number(x);
        String second = LiteralSyntax.number(y);
        return with(name, isJson() ? "[" + first + ", " + second + "]" : "[ " + first + " " + second + " ]");
    }

    /** With one point changed, in a list of this text that has x and y by turns. */
    public SourceBlock withPoint(Literal list, int point, float x, float y) {
        return withNumber(list.children().get(2 * point + 1), y)
                .withNumber(list.children().get(2 * point), x);
    }

    private SourceBlock withNumber(Literal number, float value) {
        return number.number() == value ? this : spliced(number.start(), number.end(), LiteralSyntax.number(value));
    }

    /** With one more point in such a list, spaced as the first are. */
    public SourceBlock withNewPoint(Literal list, int point, float x, float y) {
        List<Literal> numbers = list.children();
        String pair = LiteralSyntax.number(x) + spacing(numbers, 0).orElse(" ") + LiteralSyntax.number(y);
        String between = spacing(numbers, 1).orElse(" ");
        boolean isLast = 2 * point >= numbers.size();
        int at = isLast
                ? numbers.get(2 * point - 1).end()
                : numbers.get(2 * point).start();
        return spliced(at, at, isLast ? between + pair : pair + between);
    }

    /** Without one of its points. Comments among the numbers stay. */
    public SourceBlock withoutPoint(Literal list, int point) {
        List<Literal> numbers = list.children();
        boolean isLast = 2 * point + 2 == numbers.size();
        StringBuilder rest = new StringBuilder(text);
        for (int at = 2 * point + 1; at >= 2 * point; at--) {
            int space = spacing(numbers, isLast ? at - 1 : at).orElse("").length();
            rest.delete(
                    numbers.get(at).start() - (isLast ? space : 0),
                    numbers.get(at).end() + (isLast ? 0 : space));
        }
        return of(rest.toString());
    }

    /** What lies between an item and the next, unless that has a comment. */
    private Optional<String> spacing(List<Literal> items, int index) {
        return index < 0 || index + 1 >= items.size()
                ? Optional.empty()
                : Optional.of(text.substring(
                                items.get(index).end(), items.get(index + 1).start()))
                        .filter(between -> between.matches("[\\s,;]+"));
    }

    /** Without a field, and without its line if it had that to itself. */
    public SourceBlock without(String name) {
        Literal field = root.field(name).orElse(null);
        if (field == null) {
            return this;
        }
        int from = field.nameStart();
        while (from > 0 && " \t,".indexOf(text.charAt(from - 1)) >= 0) {
            from--;
        }
        int lineEnd = LiteralParser.pastLine(text, field.end());
        boolean startsLine = from == 0 || LiteralParser.isLineEnd(text.charAt(from - 1));
        boolean isAlone = startsLine && text.substring(field.end(), lineEnd).matches("[\\s,]*[\r\n]");
        boolean isJoined = field.end() < text.length() && Character.isLetterOrDigit(text.charAt(field.end()));
        return spliced(from, isAlone ? lineEnd : field.end(), isJoined ? " " : "");
    }

    private boolean isJson() {
        return !root.children().isEmpty() && text.charAt(root.children().get(0).nameStart()) == '"';
    }

    /** What parts a field from the one before: a line's end and its indent, or spaces. */
    private String lineBefore(int field) {
        int start = field;
        while (start > 0 && " \t\uFEFF".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        boolean startsLine = start == 0 || LiteralParser.isLineEnd(text.charAt(start - 1));
        return startsLine ? newline(text) + text.substring(start, field).replace("\uFEFF", "") : isJson() ? " " : "  ";
    }

    static String newline(String text) {
        return text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
    }

    /** A bare value is kept apart from a word or a comment that follows it at once. */
    private SourceBlock spliced(int from, int to, String inserted) {
        boolean touches = !inserted.isEmpty()
                && Character.isLetterOrDigit(inserted.charAt(inserted.length() - 1))
                && to < text.length()
                && (Character.isLetterOrDigit(text.charAt(to)) || "#'".indexOf(text.charAt(to)) >= 0);
        return of(text.substring(0, from) + inserted + (touches ? " " : "") + text.substring(to));
    }
}
