package dev.kiln.pack.internal.layout;

/** The characters that text may hold and that never get a glyph: the bake leaves them out, and the layout skips them. */
public final class Invisible {
    private Invisible() {}

    /** Whether this is a control, a line separator, or what Unicode calls default ignorable. */
    public static boolean is(int codePoint) {
        if (codePoint < 0x34F) {
            return codePoint < 0x20 || (codePoint >= 0x7F && codePoint <= 0x9F) || codePoint == 0xAD;
        }
        return codePoint == 0x34F // grapheme joiner
                || codePoint == 0x61C // Arabic letter mark
                || codePoint == 0x115F
                || codePoint == 0x1160
                || codePoint == 0x3164
                || codePoint == 0xFFA0 // fillers
                || (codePoint >= 0x180B && codePoint <= 0x180F) // Mongolian variation selectors
                || (codePoint >= 0x200B && codePoint <= 0x200F) // zero-width space, joiners, direction marks
                || (codePoint >= 0x2028 && codePoint <= 0x202E) // separators, direction overrides
                || (codePoint >= 0x2060 && codePoint <= 0x206F) // word joiner, invisible operators, isolates
                || (codePoint >= 0xFE00 && codePoint <= 0xFE0F) // variation selectors
                || codePoint == 0xFEFF // byte order mark
                || (codePoint >= 0xE0000 && codePoint <= 0xE0FFF); // tags, more variation selectors
    }
}
