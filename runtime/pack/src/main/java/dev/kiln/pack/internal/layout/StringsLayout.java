package dev.kiln.pack.internal.layout;

/**
 * The payload of a string table. Fallback is done by the bake, so all translations of a table have the same keys.
 *
 * <pre>
 * Root
 *  0  span  the language tag; empty if it is not known
 *  8  span  strings, sorted by key
 * 16  span  translations, this table among them, the default first
 *
 * String
 *  0  span  key
 *  8  span  text
 *
 * Translation
 *  0  span  language tag
 *  8  span  the name of its entry
 * </pre>
 */
public final class StringsLayout {
    public static final int LOCALE = 0;
    public static final int STRINGS = 8;
    public static final int TRANSLATIONS = 16;
    public static final int SIZE = 24;

    public static final int STRING_KEY = 0;
    public static final int STRING_TEXT = 8;
    public static final int STRING_SIZE = 16;

    public static final int TRANSLATION_LOCALE = 0;
    public static final int TRANSLATION_NAME = 8;
    public static final int TRANSLATION_SIZE = 16;

    private StringsLayout() {}
}
