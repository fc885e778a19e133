package dev.kiln.pipeline.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The rules for Java identifiers, applied in the same way on every JDK. */
public final class JavaSyntax {
    private static final Set<String> RESERVED =
            Set.of(("_ abstract assert boolean break byte case catch char class const"
                            + " continue default do double else enum extends false final finally float for goto if implements"
                            + " import instanceof int interface long native new null package private protected public return"
                            + " short static strictfp super switch synchronized this throw throws transient true try void"
                            + " volatile while")
                    .split(" "));

    private JavaSyntax() {}

    /** Whether a word is a keyword or a literal, and so cannot be an identifier. */
    public static boolean isReserved(String word) {
        return RESERVED.contains(word);
    }

    /** Returns the nearest legal package name: {@code com.my-studio.2d} gives {@code com.my_studio._2d}. */
    public static String toPackageName(String text) {
        List<String> parts = new ArrayList<>();
        for (String part : text.split("\\.", -1)) {
            StringBuilder kept = new StringBuilder();
            part.codePoints().forEach(c -> kept.appendCodePoint(isWordCharacter(c) ? c : '_'));
            String name = legal(kept.toString());
            parts.add(RESERVED.contains(name) ? name + "_" : name);
        }
        return String.join(".", parts);
    }

    /** Whether a character is kept in an identifier. Any other separates words. */
    public static boolean isWordCharacter(int c) {
        return c != '_'
                && c != '$'
                && !isSpeltAsNumber(c)
                && Character.isJavaIdentifierPart(c)
                && !Character.isIdentifierIgnorable(c);
    }

    /**
     * Whether a character is written as its code point. It cannot be dropped, since an emoji or a sign may be all that
     * tells two files apart. Characters beyond 16 bits count too, since JDKs disagree on which of them are letters.
     */
    public static boolean isSpeltAsNumber(int c) {
        int type = Character.getType(c);
        return !Character.isBmpCodePoint(c) || type == Character.OTHER_SYMBOL || type == Character.UNASSIGNED;
    }

    /** Makes a name start as an identifier must, by putting an underscore before it if need be. */
    public static String legal(String name) {
        return name.isEmpty() ? "__" : Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name;
    }
}
