package dev.kiln.pack.font;

import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pack.internal.text.Unicode;

/**
 * Where a line may end. This is the part of Unicode's line breaking (UAX #14) that needs no dictionary, with the strict
 * Japanese and Chinese prohibitions (kinsoku). Korean breaks at spaces, as its games do. The words of Thai and its
 * neighbours, which do need one, are found by the bake.
 */
final class LineBreaks {
    static final int SOFT_HYPHEN = 0xAD;

    /** What a character does to the breaks on its two sides. */
    enum Role {
        /** Part of a word. */
        LETTER,
        /** A word in itself, such as a kanji, a kana or an emoji. */
        IDEOGRAPH,
        /** Ends a word, and takes no room at the end of a line. */
        SPACE,
        /** Forbids a break on both sides. */
        GLUE,
        /** Belongs to the character before it. */
        MARK,
        /** May not end a line. */
        OPENING,
        /** May not end a line, and needs no space before it to start one. */
        WIDE_OPENING,
        /** May not start a line. */
        CLOSING,
        /** May not start a line, and needs no space after it to end one. */
        WIDE_CLOSING,
        /** Ends a word and stays with it, unless it starts one. */
        HYPHEN,
        /** As a hyphen, but a run of these stays together. */
        DASH
    }

    private static final String OPENING = "([{¡¿“‘„‚«‹＄￡￥￦＃";
    private static final String WIDE_OPENING = "（［｛〈《「『【〔〖〘〚〝｟｢﹙﹛﹝";
    private static final String CLOSING = ")]},.:;!?”’»›%‰°′″℃℉¢·‧।॥\u060C\u061B\u061F\u06D4";
    private static final String WIDE_CLOSING =
            "）］｝〉》」』】〕〗〙〛〞〟｠｣﹚﹜﹞、。，．：；！？‼⁇⁈⁉｡､﹐﹑﹒﹔﹕﹖﹗・･％￠〜～゠…‥" + "々〻ゝゞヽヾーｰ゛゜ﾞﾟぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";

    private static final int TABLE_END = 0x3100;
    private static final Role[] ROLES = Role.values();
    private static final byte[] TABLE = new byte[TABLE_END];

    private LineBreaks() {}

    /** Whether the character ends a line wherever it stands. */
    static boolean isForced(int codePoint) {
        return (codePoint >= '\n' && codePoint <= '\r') || codePoint == 0x85 || (codePoint | 1) == 0x2029;
    }

    /** The role of the character at a place in a text. */
    static Role role(int codePoint, char[] text, int at, int length) {
        Role role = role(codePoint);
        if (role != Role.OPENING && role != Role.CLOSING) {
            return role;
        }
        // Languages disagree on which quotation marks open, so a mark with a space on just one side is judged by that.
        boolean spaceBefore = at == 0 || Character.isWhitespace(text[at - 1]);
        boolean spaceAfter = at + 1 == length || Character.isWhitespace(text[at + 1]);
        return spaceBefore == spaceAfter ? role : spaceBefore ? Role.OPENING : Role.CLOSING;
    }

    private static Role role(int codePoint) {
        if (codePoint >= TABLE_END) {
            return classify(codePoint);
        }
        // Filled on demand. Threads that race here store the same byte.
        if (TABLE[codePoint] == 0) {
            TABLE[codePoint] = (byte) (classify(codePoint).ordinal() + 1);
        }
        return ROLES[TABLE[codePoint] - 1];
    }

    /**
     * Whether a line may end between two characters, marks aside.
     *
     * @param earlier the role of the character before {@code before}, or {@link Role#SPACE} if there is none
     */
    static boolean allowed(Role earlier, Role before, Role after) {
        return switch (after) {
            case SPACE, MARK, WIDE_CLOSING -> false;
            case GLUE, HYPHEN, DASH -> before == Role.SPACE;
            // French sets a space before some of its punctuation, and inside its quotation marks.
            case CLOSING -> false;
            case LETTER, OPENING -> endsWord(earlier, before);
            case IDEOGRAPH, WIDE_OPENING ->
                endsWord(earlier, before) || before == Role.LETTER || before == Role.CLOSING;
        };
    }

    private static boolean endsWord(Role earlier, Role last) {
        return switch (last) {
            case SPACE -> earlier != Role.OPENING && earlier != Role.WIDE_OPENING;
            case IDEOGRAPH, WIDE_CLOSING -> true;
            case HYPHEN, DASH -> earlier != Role.SPACE && earlier != Role.OPENING;
            default -> false;
        };
    }

    private static Role classify(int codePoint) {
        return switch (codePoint) {
            case 0xA0, 0x2007, 0x2011, 0x202F, 0x2060, 0xFEFF -> Role.GLUE;
            case '\t', 0x200B -> Role.SPACE;
            case '-', SOFT_HYPHEN, 0x2010, 0x2012, 0x2013 -> Role.HYPHEN;
            // The signs between the syllables of Tibetan and the words of Ethiopic.
            case 0xF0B, 0x1361 -> Role.HYPHEN;
            case 0x2014, 0x2015 -> Role.DASH;
            default -> classifyByGroup(codePoint);
        };
    }

    private static Role classifyByGroup(int codePoint) {
        if ((codePoint >= 0x3400 && codePoint <= 0x9FFF) || (codePoint >= 0x20000 && codePoint <= 0x3FFFF)) {
            return Role.IDEOGRAPH;
        }
        if (Unicode.kind(codePoint) == Unicode.SPACE) {
            return Role.SPACE;
        } else if (Unicode.isMark(codePoint) || Invisible.is(codePoint)) {
            return Role.MARK;
        } else if (OPENING.indexOf(codePoint) >= 0) {
            return Role.OPENING;
        } else if (WIDE_OPENING.indexOf(codePoint) >= 0) {
            return Role.WIDE_OPENING;
        } else if (CLOSING.indexOf(codePoint) >= 0) {
            return Role.CLOSING;
        } else if (WIDE_CLOSING.indexOf(codePoint) >= 0 || (codePoint >= 0x31F0 && codePoint <= 0x31FF)) {
            return Role.WIDE_CLOSING;
        }
        return isIdeograph(codePoint) ? Role.IDEOGRAPH : Role.LETTER;
    }

    private static boolean isIdeograph(int codePoint) {
        return (codePoint >= 0x2E80 && codePoint <= 0x312F) // radicals, symbols, kana, bopomofo
                || (codePoint >= 0x3190 && codePoint <= 0x33FF) // strokes, enclosed and squared forms
                || (codePoint >= 0xA000 && codePoint <= 0xA4CF) // Yi
                || (codePoint >= 0xF900 && codePoint <= 0xFAFF) // compatibility ideographs
                || (codePoint >= 0xFF01
                        && codePoint <= 0xFF9F
                        && Unicode.bidiClass(codePoint) != Unicode.EN) // wide forms
                || (codePoint >= 0x1B000 && codePoint <= 0x1B2FF) // more kana
                || (codePoint >= 0x1F200 && codePoint <= 0x1FAFF); // emoji
    }
}
