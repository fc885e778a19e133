package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.Documents;

/** Splits an archetype into signs, words and quoted strings. Commas and comments count as space. */
final class ArchetypeScanner {
    enum Type {
        SIGN,
        WORD,
        STRING,
        END
    }

    /**
     * @param text for a string, what stands between the quotes
     * @param gap the space, commas and comments before it
     */
    record Token(Type type, String text, Location where, String gap) {
        boolean is(String sign) {
            return type == Type.SIGN && text.equals(sign);
        }

        String shown() {
            return type == Type.END ? "the end of the file" : Documents.quote(text);
        }
    }

    private static final String SIGNS = "{}[]:=";
    private static final String QUOTES = "\"'\u201C";

    private final SourceFile file;
    private final String text;
    private int at;
    private int line = 1;
    private int column = 1;

    ArchetypeScanner(SourceFile file) {
        this.file = file;
        this.text = Documents.text(file);
    }

    Token next() {
        int previousEnd = at;
        skipSpace();
        String gap = text.substring(previousEnd, at);
        Location where = file.at(line, column);
        int start = at;
        if (at == text.length()) {
            return new Token(Type.END, "", where, gap);
        } else if (SIGNS.indexOf(text.charAt(at)) >= 0) {
            advanceTo(at + 1);
            return new Token(Type.SIGN, text.substring(start, at), where, gap);
        } else if (QUOTES.indexOf(text.charAt(at)) >= 0) {
            return string(where, gap);
        }
        do {
            advanceTo(at + 1);
        } while (at < text.length() && !endsWord());
        return new Token(Type.WORD, text.substring(start, at), where, gap);
    }

    private Token string(Location where, String gap) {
        char closing = text.charAt(at) == '\u201C' ? '\u201D' : text.charAt(at);
        for (int end = at + 1; end < text.length() && text.charAt(end) != '\n'; end++) {
            if (text.charAt(end) == closing) {
                Token string = new Token(Type.STRING, text.substring(at + 1, end), where, gap);
                advanceTo(end + 1);
                return string;
            } else if (text.charAt(end) == '\\' && !text.startsWith("\n", end + 1)) {
                end++;
            }
        }
        throw new BakeException(where, "this string is not closed on its line", "add the closing " + closing);
    }

    private void skipSpace() {
        while (at < text.length()) {
            if (isSpace(text.charAt(at))) {
                advanceTo(at + 1);
            } else if (text.startsWith("#", at) || text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                advanceTo(end < 0 ? text.length() : end);
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw new BakeException(file.at(line, column), "this comment is not closed", "add */");
                }
                advanceTo(end + 2);
            } else {
                return;
            }
        }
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

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || ",;\uFEFF\u200B\u001A".indexOf(c) >= 0;
    }

    private void advanceTo(int end) {
        for (; at < end; at++) {
            if (text.charAt(at) == '\n') {
                line++;
                column = 1;
            } else if (!Character.isLowSurrogate(text.charAt(at))) {
                column++;
            }
        }
    }
}
