package dev.kiln.pack.internal.text;

import static dev.kiln.pack.internal.text.Unicode.*;

/** An isolating run sequence of UAX #9. It resolves each of its chars to the type L, R, EN or AN. */
final class RunSequence {
    private static final int MAX_OPEN_BRACKETS = 63;
    private static final int NEUTRAL = -1;

    private final byte[] classes;
    private final byte[] types;

    /** Where in the text each member is. */
    private final int[] members;

    /** For a member that opens a pair of brackets, the one that closes it; else 0. */
    private final int[] closers;

    private final int[] openBrackets = new int[MAX_OPEN_BRACKETS];
    private int count;

    /** @param classes the text's own, which stay; {@code types} start as they do */
    RunSequence(byte[] classes, byte[] types) {
        this.classes = classes;
        this.types = types;
        members = new int[types.length];
        closers = new int[types.length];
    }

    void clear() {
        count = 0;
    }

    void add(int index) {
        closers[count] = 0;
        members[count++] = index;
    }

    /** Takes the direction of the level, and those before and after the sequence, each as L or R. */
    void resolve(char[] text, int embedding, int before, int after) {
        resolveWeak(before);
        if (pairBrackets(text)) {
            resolveBrackets(embedding, before);
        }
        // N1 and N2: neutrals go with their two sides if those agree, and else with the level.
        for (int i = 0, end; i < count; i = end + 1) {
            end = i;
            while (end < count && direction(end) == NEUTRAL) {
                end++;
            }
            int left = i == 0 ? before : direction(i - 1);
            fill(i, end, left == (end == count ? after : direction(end)) ? left : embedding);
        }
    }

    private void resolveWeak(int before) {
        for (int i = 0, previous = before, strong = before; i < count; i++) {
            int type = type(i) != NSM ? type(i) : previous >= LRI ? ON : previous; // W1
            strong = type <= AL ? type : strong;
            fill(i, i + 1, type == EN && strong == AL ? AN : type == AL ? R : type); // W2, W3
            previous = type;
        }
        for (int i = 1; i < count - 1; i++) { // W4
            int side = type(i - 1);
            if (side == type(i + 1) && (type(i) == CS ? side == EN || side == AN : type(i) == ES && side == EN)) {
                fill(i, i + 1, side);
            }
        }
        for (int i = 0, end; i < count; i = end + 1) { // W5
            end = i;
            while (end < count && type(end) == ET) {
                end++;
            }
            if ((i > 0 && type(i - 1) == EN) || (end < count && type(end) == EN)) {
                fill(i, end, EN);
            }
        }
        // W7. The separators that W6 makes neutral count as that already.
        for (int i = 0, strong = before; i < count; i++) {
            if (type(i) <= R) {
                strong = type(i);
            } else if (type(i) == EN && strong == L) {
                fill(i, i + 1, L);
            }
        }
    }

    /** BD16. Returns false if the brackets lie too deep, and then none of them count. */
    private boolean pairBrackets(char[] text) {
        int open = 0;
        for (int i = 0; i < count; i++) {
            int bracket = type(i) == ON ? bracket(text[members[i]]) : -1;
            if (bracket >= 0 && bracket % 2 == 0) {
                if (open == MAX_OPEN_BRACKETS) {
                    return false;
                }
                openBrackets[open++] = i;
            } else if (bracket >= 0) {
                for (int depth = open - 1; depth >= 0; depth--) {
                    if (bracket(text[members[openBrackets[depth]]]) == bracket - 1) {
                        closers[openBrackets[depth]] = i;
                        open = depth;
                        break;
                    }
                }
            }
        }
        return true;
    }

    /** N0: a pair goes with the level, unless all that it holds and what is before it go the other way. */
    private void resolveBrackets(int embedding, int before) {
        for (int i = 0, context = before; i < count; i++) {
            int inside = NEUTRAL;
            for (int each = i + 1; each < closers[i] && inside != embedding; each++) {
                inside = direction(each) == NEUTRAL ? inside : direction(each);
            }
            if (inside != NEUTRAL) {
                int direction = inside == embedding ? embedding : context;
                setBracket(i, direction);
                setBracket(closers[i], direction);
            }
            context = direction(i) == NEUTRAL ? context : direction(i);
        }
    }

    private void setBracket(int i, int direction) {
        int end = i + 1;
        while (end < count && classes[members[end]] == NSM) {
            end++;
        }
        fill(i, end, direction);
    }

    /** L, R or {@link #NEUTRAL}. Numbers count as R. */
    private int direction(int i) {
        return type(i) == L ? L : type(i) <= AN ? R : NEUTRAL;
    }

    private int type(int i) {
        return types[members[i]];
    }

    private void fill(int from, int to, int type) {
        for (int i = from; i < to; i++) {
            types[members[i]] = (byte) type;
        }
    }
}
