package dev.kiln.pipeline.kinds.document;

import dev.kiln.pipeline.internal.text.Text;
import java.util.Arrays;

/** What comes before the root of an XML document: a declaration, comments and a document type. */
public final class XmlProlog {
    private static final int HEAD_SIZE = 4096;

    private XmlProlog() {}

    /** Whether a file begins with a tag. */
    public static boolean begins(byte[] bytes) {
        return Text.decodeLeniently(Arrays.copyOf(bytes, HEAD_SIZE))
                .stripLeading()
                .startsWith("<");
    }

    /** The name of the root element; empty if the text does not begin as XML does. */
    public static String rootName(String text) {
        int start = length(text);
        if (!text.startsWith("<", start)) {
            return "";
        }
        int end = start + 1;
        while (end < text.length() && " \t\n/>".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(start + 1, end);
    }

    /** The number of characters before the root element. */
    private static int length(String text) {
        int at = 0;
        while (at < text.length()) {
            if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else if (text.startsWith("<?", at)) {
                at = after(text, "?>", at);
            } else if (text.startsWith("<!--", at)) {
                at = after(text, "-->", at);
            } else if (text.startsWith("<!", at)) {
                at = afterDocumentType(text, at);
            } else {
                break;
            }
        }
        return at;
    }

    private static int afterDocumentType(String text, int start) {
        int open = 0;
        int at = start;
        do {
            char c = text.charAt(at);
            if (text.startsWith("<!--", at)) {
                at = after(text, "-->", at);
            } else if (c == '"' || c == '\'') {
                at = after(text, String.valueOf(c), at + 1);
            } else {
                open += c == '<' ? 1 : c == '>' ? -1 : 0;
                at++;
            }
        } while (open > 0 && at < text.length());
        return at;
    }

    private static int after(String text, String end, int from) {
        int found = text.indexOf(end, from);
        return found < 0 ? text.length() : found + end.length();
    }
}
