package dev.kiln.pipeline.kinds.document;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;

/** The limits on every file that a level is read from. */
public final class Documents {
    /** The largest file, in bytes. */
    public static final int MAX_SIZE = 128 << 20;

    /** How deep brackets or elements may nest. */
    public static final int MAX_DEPTH = 60;

    private static final int LONGEST_QUOTE = 60;

    private Documents() {}

    /** The text of a file that is within the limit. */
    public static String text(SourceFile file) {
        return checkSize(file).text();
    }

    /** The bytes of a file that is within the limit, for a parser that knows its format's encodings. */
    public static byte[] bytes(SourceFile file) {
        return checkSize(file).bytes();
    }

    private static SourceFile checkSize(SourceFile file) {
        if (file.size() > MAX_SIZE) {
            throw new BakeException(
                    file.whole(),
                    "the file has " + (file.size() >> 20) + " MiB, and the limit is " + (MAX_SIZE >> 20),
                    "split it, or save its levels as separate files");
        }
        return file;
    }

    /** Refuses what is nested beyond the limit. */
    public static void checkDepth(int depth, Location where) {
        if (depth > MAX_DEPTH) {
            throw new BakeException(where, "this is nested more than " + MAX_DEPTH + " deep", "flatten it");
        }
    }

    /** Quotes text for a message, on one line, and cuts it short if it is long. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cntrl}", " ") + "'";
    }
}
