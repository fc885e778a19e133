package dev.kiln.pipeline.kinds.font.face;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/** Character properties from HarfBuzz's tables. The JDK's own change with each release, and would change the pack. */
public final class UnicodeProperties {
    /** The script of characters that all scripts share. */
    public static final int ANY_SCRIPT = 0;

    private UnicodeProperties() {}

    public static boolean isAssigned(int codePoint) {
        return category(codePoint) != HB_UNICODE_GENERAL_CATEGORY_UNASSIGNED;
    }

    public static boolean isLetterDigitOrPicture(int codePoint) {
        return switch (category(codePoint)) {
            case HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER,
                    HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER,
                    HB_UNICODE_GENERAL_CATEGORY_TITLECASE_LETTER,
                    HB_UNICODE_GENERAL_CATEGORY_MODIFIER_LETTER,
                    HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER,
                    HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER,
                    HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL -> true;
            default -> false;
        };
    }

    public static boolean isMark(int codePoint) {
        int category = category(codePoint);
        return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK
                || category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK
                || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    }

    /** HarfBuzz's tag for the script whose rules apply to a character. */
    public static int script(int codePoint) {
        int script = hb_unicode_script(hb_unicode_funcs_get_default(), codePoint);
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN
                ? ANY_SCRIPT
                : script;
    }

    /** Returns the script of the first character that has one. */
    public static int script(String text) {
        return text.codePoints()
                .map(UnicodeProperties::script)
                .filter(script -> script != ANY_SCRIPT)
                .findFirst()
                .orElse(ANY_SCRIPT);
    }

    /** Whether this is a letter of a script whose words only a dictionary can find. */
    public static boolean isWrittenWithoutSpaces(int codePoint) {
        int script = script(codePoint);
        return script == HB_SCRIPT_THAI
                || script == HB_SCRIPT_LAO
                || script == HB_SCRIPT_KHMER
                || script == HB_SCRIPT_MYANMAR;
    }

    /** A character in the normal form D. */
    public static String decomposed(int codePoint) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer first = stack.mallocInt(1);
            IntBuffer second = stack.mallocInt(1);
            if (!hb_unicode_decompose(hb_unicode_funcs_get_default(), codePoint, first, second)) {
                return Character.toString(codePoint);
            }
            return decomposed(first.get(0)) + (second.get(0) == 0 ? "" : Character.toString(second.get(0)));
        }
    }

    private static int category(int codePoint) {
        return hb_unicode_general_category(hb_unicode_funcs_get_default(), codePoint);
    }
}
