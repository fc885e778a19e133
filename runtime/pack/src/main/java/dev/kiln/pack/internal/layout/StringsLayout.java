package dev.kiln.pack.internal.layout;

/**
 * The payload of a string table. Fallback is done by the bake, so all translations of a table have the same keys.
 *
 * <pre>
 * Root
 *  0  span  the language tag; empty if it is not known
 *  8  span  strings, sorted by key
 * 16  span  translations, this table among them, the default first
 *           Version 1 ends here.
 * 24  span  messages, sorted by key: the strings that have arguments, compiled
 *
 * String
 *  0  span  key
 *  8  span  text
 *
 * Translation
 *  0  span  language tag
 *  8  span  the name of its entry
 *
 * Message, with the way that its language writes numbers
 *  0  span  key
 *  8  span  steps
 * 16  span  the minus sign
 * 24  span  what stands between groups of digits
 * 32  span  what stands before a fraction
 * 40  u32   the code point of the digit zero
 * 44  u8    the digits in the last group
 * 45  u8    the digits in each other group
 * 46  u8    the fewest digits of a number that has groups
 * 47  u8    1 if the language runs from right to left
 *
 * Step
 *  0  u8    operation
 *  1  u8    operand
 *  2  u8    the fewest digits of a pattern's whole part
 *  3  u8    1 if a pattern has groups
 *  4  u32   the step to jump to, which is a later one or the end
 *  8  span  the name of an argument
 * 16  span  text
 * 24  i32   what to take from the number first
 * 28  i32   modulus; 0 for none
 * 32  i32   low
 * 36  i32   high
 * </pre>
 */
public final class StringsLayout {
    public static final int LOCALE = 0;
    public static final int STRINGS = 8;
    public static final int TRANSLATIONS = 16;
    public static final int VERSION_1_SIZE = 24;
    public static final int MESSAGES = 24;
    public static final int SIZE = 32;

    public static final int STRING_KEY = 0;
    public static final int STRING_TEXT = 8;
    public static final int STRING_SIZE = 16;

    public static final int TRANSLATION_LOCALE = 0;
    public static final int TRANSLATION_NAME = 8;
    public static final int TRANSLATION_SIZE = 16;

    public static final int MESSAGE_KEY = 0;
    public static final int MESSAGE_STEPS = 8;
    public static final int MESSAGE_MINUS = 16;
    public static final int MESSAGE_GROUP_SIGN = 24;
    public static final int MESSAGE_DECIMAL_SIGN = 32;
    public static final int MESSAGE_ZERO = 40;
    public static final int MESSAGE_LAST_GROUP = 44;
    public static final int MESSAGE_OTHER_GROUPS = 45;
    public static final int MESSAGE_GROUPS_FROM = 46;
    public static final int MESSAGE_RIGHT_TO_LEFT = 47;
    public static final int MESSAGE_SIZE = 48;

    public static final int STEP_OPERATION = 0;
    public static final int STEP_OPERAND = 1;
    public static final int STEP_WHOLE_DIGITS = 2;
    public static final int STEP_GROUPED = 3;
    public static final int STEP_TARGET = 4;
    public static final int STEP_ARGUMENT = 8;
    public static final int STEP_TEXT = 16;
    public static final int STEP_OFFSET = 24;
    public static final int STEP_MODULUS = 28;
    public static final int STEP_LOW = 32;
    public static final int STEP_HIGH = 36;
    public static final int STEP_SIZE = 40;

    /** A number is shown with at most this many digits of fraction. */
    public static final int MOST_DECIMALS = 3;

    /** What a step does. Plural rules are compiled to jumps, so a game needs none of its own. */
    public enum Operation {
        /** Writes the text. */
        TEXT,
        /** Writes the argument, which is text or a number. */
        ARGUMENT,
        /** Writes the argument, which is a number. */
        NUMBER,
        /** The same, rounded to a whole one. */
        INTEGER,
        JUMP,
        /** Jumps if the argument is the text. */
        JUMP_IF_TEXT,
        /** Jumps if the operand of the argument, by the modulus, is a whole number from low to high. */
        JUMP_IF_NUMBER,
        /** Jumps if the argument is at least the {@code double} whose bits are in low and high. */
        JUMP_IF_AT_LEAST,
        /** Writes the argument, which is a number, by a pattern that has from low to high digits of fraction. */
        PATTERN
    }

    /** What is looked at in a number. But for the first, these are CLDR's plural operands, which have no sign. */
    public enum Operand {
        VALUE,
        /** CLDR's n. */
        MAGNITUDE,
        /** CLDR's i. */
        WHOLE,
        /** CLDR's v and w, which are equal since no zeros end a fraction. */
        FRACTION_DIGITS,
        /** CLDR's f and t: the digits of the fraction, as a whole number. */
        FRACTION,
        /** CLDR's e and c, which are 0 since no number is written with an exponent. */
        EXPONENT
    }

    private StringsLayout() {}
}
