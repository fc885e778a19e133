package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.EncodingException;
import dev.kiln.pipeline.internal.text.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A source file with its text. The text is searched only for pragmas and for the locations of messages. */
public record GlslText(SourceFile file, String text) {
    private static final int MAX_BYTES = 8 << 20;

    /** Reads a file. Its comments may be in any encoding, and the compiler refuses all but ASCII elsewhere. */
    public static GlslText of(SourceFile file) {
        if (file.size() > MAX_BYTES) {
            throw new BakeException(
                    file.whole(), "this is larger than the 8 MiB that a shader may be", "move its data into a buffer");
        }
        byte[] bytes = file.bytes();
        try {
            return new GlslText(file, Text.decode(bytes));
        } catch (EncodingException e) {
            // In Shift JIS, GBK and Big5 a character may end in the byte of a backslash, which would add the next line
            // to the comment.
            GlslText skimmed = new GlslText(file, Text.decodeLeniently(bytes).replaceAll("(?<=\\P{ASCII})\\\\", " "));
            if (skimmed.text().indexOf(0) >= 0) {
                throw new BakeException(file.at(e.line(), e.column()), e.getMessage(), EncodingException.REMEDY);
            }
            return skimmed;
        }
    }

    /** The text with spaces in place of its comments, so that all else keeps its line and column. */
    public String withoutComments() {
        char[] chars = text.toCharArray();
        for (int at = text.indexOf('/'); at >= 0; at = text.indexOf('/', at + 1)) {
            boolean block = text.startsWith("/*", at);
            if (block || text.startsWith("//", at)) {
                int close = text.indexOf(block ? "*/" : "\n", at + 2);
                int last = close < 0 ? chars.length - 1 : block ? close + 1 : close;
                for (int i = at; i <= last; i++) {
                    chars[i] = chars[i] == '\n' ? '\n' : ' ';
                }
                at = last;
            }
        }
        return new String(chars);
    }

    /** Where the identifier that {@code name} begins with first stands, which is where it is declared. */
    public Optional<Location> declarationOf(String name) {
        String identifier = name.split("[.\\[]", -1)[0];
        Matcher word = Pattern.compile("\\b" + Pattern.quote(identifier) + "\\b(?=\\s*[;,\\[{])")
                .matcher(withoutComments());
        return !identifier.isEmpty() && word.find() ? Optional.of(at(word.start())) : Optional.empty();
    }

    /** Where the function {@code main} begins, if there is one. */
    public Optional<Location> entryPoint() {
        if (!text.contains("main")) {
            return Optional.empty();
        }
        Matcher main = Pattern.compile("\\bvoid\\s+main\\s*\\(").matcher(withoutComments());
        return main.find() ? Optional.of(at(main.start())) : Optional.empty();
    }

    /** The place of the character at {@code index}. */
    public Location at(int index) {
        int line = 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
        return file.at(line, index - text.lastIndexOf('\n', index - 1));
    }
}
