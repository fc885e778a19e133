package dev.kiln.pipeline.kinds.font;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

/** What Unicode says of a character, from HarfBuzz's tables. The JDK's own grow with each release. */
final class Unicode {
    private Unicode() {}

    static boolean isAssigned(int codePoint) {
        return category(codePoint) != HB_UNICODE_GENERAL_CATEGORY_UNASSIGNED;
    }

    static boolean isLetterDigitOrPicture(int codePoint) {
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

    static boolean isMark(int codePoint) {
        int category = category(codePoint);
        return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK
                || category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK
                || category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    }

    static int script(int codePoint) {
        return hb_unicode_script(hb_unicode_funcs_get_default(), codePoint);
    }

    private static int category(int codePoint) {
        return hb_unicode_general_category(hb_unicode_funcs_get_default(), codePoint);
    }
}
