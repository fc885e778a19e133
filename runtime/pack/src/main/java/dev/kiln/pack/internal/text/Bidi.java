package dev.kiln.pack.internal.text;

import static dev.kiln.pack.internal.text.Unicode.*;

import java.util.Arrays;

/**
 * The Unicode bidirectional algorithm, UAX #9, up to the levels of a paragraph: an odd level runs from right to left.
 * Comments name its rules. Nothing is allocated after the constructor.
 */
public final class Bidi {
    /** Passed as a paragraph's level to take its direction from its first letter. */
    public static final int BY_TEXT = -1;

    private static final int MAX_DEPTH = 125;
    private static final char FIRST_RIGHT_TO_LEFT = '\u0590';

    // An entry of the embedding stack holds its level under this mask, and the flags below.
    private static final int LEVEL = 0x7F;
    private static final int OVERRIDE = 0x80;
    private static final int ISOLATE = 0x100;

    private final byte[] classes;
    private final byte[] types;
    private final byte[] levels;
    private final byte[] paragraphLevels;
    private final boolean[] resolved;

    /** For each isolate initiator, where its PDI is, or else the end of its paragraph. */
    private final int[] isolateEnds;

    private final int[] stack;
    private final RunSequence sequence;
    private boolean mixed;

    /** @param capacity the most chars of a text */
    public Bidi(int capacity) {
        classes = new byte[capacity];
        types = new byte[capacity];
        levels = new byte[capacity];
        paragraphLevels = new byte[capacity + 1];
        resolved = new boolean[capacity];
        isolateEnds = new int[capacity];
        stack = new int[Math.max(capacity, MAX_DEPTH + 2)];
        sequence = new RunSequence(classes, types);
    }

    /** Finds the levels of a text, whose paragraphs all have the level 0 or 1, or each go {@link #BY_TEXT}. */
    public void resolve(char[] text, int length, int baseLevel) {
        mixed = baseLevel == 1 || hasRightToLeft(text, length);
        if (!mixed) {
            return;
        }
        for (int at = 0; at < length; at++) {
            boolean secondHalf = at > 0 && Character.isSurrogatePair(text[at - 1], text[at]);
            classes[at] = (byte) (secondHalf ? BN : bidiClass(Character.codePointAt(text, at, length)));
        }
        paragraphLevels[0] = (byte) Math.max(0, baseLevel);
        for (int from = 0, to; from < length; from = to) {
            to = from + 1;
            while (to < length && (classes[to - 1] != B || (text[to - 1] == '\r' && text[to] == '\n'))) {
                to++;
            }
            resolveParagraph(text, from, to, baseLevel);
        }
    }

    /** Treats the whole text as left to right, without analysing it. */
    public void clear() {
        mixed = false;
    }

    /** Whether any level may be above 0. */
    public boolean isMixed() {
        return mixed;
    }

    public int level(int index) {
        return mixed ? levels[index] : 0;
    }

    /** The level of the paragraph that a char is in. The end of the text counts to the last. */
    public int paragraphLevel(int index) {
        return mixed ? paragraphLevels[index] : 0;
    }

    /** L1: gives the blanks that end a line, or come before a tab, their paragraph's level. */
    public void endLine(int from, int to) {
        int blank = to;
        while (blank > from && classes[blank - 1] >= B) {
            blank--;
        }
        // The second half of a character, or a joiner, stays with what it follows.
        while (blank > from && blank < to && classes[blank] == BN) {
            blank++;
        }
        Arrays.fill(levels, blank, to, paragraphLevels[from]);
    }

    private static boolean hasRightToLeft(char[] text, int length) {
        for (int at = 0; at < length; at++) {
            if (text[at] >= FIRST_RIGHT_TO_LEFT) {
                int type = bidiClass(Character.codePointAt(text, at, length));
                if (type == R || type == AL || type == AN || type == RLI || type == RLE || type == RLO) {
                    return true;
                }
            }
        }
        return false;
    }

    private void resolveParagraph(char[] text, int from, int to, int baseLevel) {
        matchIsolates(from, to);
        int base = baseLevel == BY_TEXT ? firstStrongLevel(from, to) : baseLevel;
        Arrays.fill(paragraphLevels, from, to + 1, (byte) base);
        embed(from, to, base);
        Arrays.fill(resolved, from, to, false);
        for (int at = from, levelBefore = base; at < to; at++) {
            if (!isRemoved(at)) {
                if (!resolved[at]) {
                    resolveSequence(text, at, to, levelBefore, base);
                }
                levelBefore = levels[at];
            }
        }
        for (int at = from; at < to; at++) {
            if (isRemoved(at)) {
                levels[at] = (byte) (at == from ? base : levels[at - 1]);
            } else if (levels[at] % 2 == 0) { // I1
                levels[at] += (byte) (types[at] == L ? 0 : types[at] == R ? 1 : 2);
            } else if (types[at] != R) { // I2
                levels[at]++;
            }
        }
        for (int at = from, segment = from; at < to; at++) {
            if (classes[at] == S || classes[at] == B) {
                endLine(segment, at + 1);
                segment = at + 1;
            }
        }
    }

    /** BD9. */
    private void matchIsolates(int from, int to) {
        int open = 0;
        for (int at = from; at < to; at++) {
            if (isInitiator(at)) {
                isolateEnds[at] = to;
                stack[open++] = at;
            } else if (classes[at] == PDI && open > 0) {
                isolateEnds[stack[--open]] = at;
            }
        }
    }

    /** P2 and P3. */
    private int firstStrongLevel(int from, int to) {
        for (int at = from; at < to; at = isInitiator(at) ? isolateEnds[at] : at + 1) {
            if (classes[at] <= AL) {
                return classes[at] == L ? 0 : 1;
            }
        }
        return 0;
    }

    /** X1 to X8: the levels and types that embeddings, overrides and isolates give. */
    private void embed(int from, int to, int base) {
        int top = 0;
        int isolates = 0;
        int excessIsolates = 0;
        int excessEmbeddings = 0;
        stack[0] = base;
        for (int at = from; at < to; at++) {
            int type = classes[at];
            if (type == PDI && excessIsolates > 0) {
                excessIsolates--;
            } else if (type == PDI && isolates > 0) {
                while ((stack[top] & ISOLATE) == 0) {
                    top--;
                }
                top--;
                isolates--;
                excessEmbeddings = 0;
            } else if (type == PDF && excessIsolates == 0) {
                if (excessEmbeddings > 0) {
                    excessEmbeddings--;
                } else if (top > 0 && (stack[top] & ISOLATE) == 0) {
                    top--;
                }
            }
            int level = type == B ? base : stack[top] & LEVEL;
            levels[at] = (byte) level;
            types[at] = (byte) ((stack[top] & OVERRIDE) != 0 && type != B ? level % 2 : type);

            boolean isolate = isInitiator(at);
            if (isolate || (type >= LRE && type <= RLO)) {
                boolean rightToLeft = type == FSI
                        ? firstStrongLevel(at + 1, isolateEnds[at]) == 1
                        : type == RLI || type == RLE || type == RLO;
                int next = rightToLeft ? (level + 1) | 1 : (level + 2) & ~1;
                if (next <= MAX_DEPTH && excessIsolates == 0 && excessEmbeddings == 0) {
                    stack[++top] = next | (isolate ? ISOLATE : type >= LRO ? OVERRIDE : 0);
                    isolates += isolate ? 1 : 0;
                } else if (isolate) {
                    excessIsolates++;
                } else if (excessIsolates == 0) {
                    excessEmbeddings++;
                }
            }
        }
    }

    /** X10: gathers the chars of one level from {@code first} on, across the isolates among them. */
    private void resolveSequence(char[] text, int first, int to, int levelBefore, int base) {
        int level = levels[first];
        int last = first;
        int at = first;
        sequence.clear();
        while (at < to) {
            if (isRemoved(at)) {
                at++;
            } else if (levels[at] == level) {
                resolved[at] = true;
                sequence.add(at);
                last = at++;
            } else if (isInitiator(last) && isolateEnds[last] > at) {
                at = isolateEnds[last];
            } else {
                break;
            }
        }
        int levelAfter = at == to || isInitiator(last) ? base : levels[at];
        sequence.resolve(text, level % 2, Math.max(level, levelBefore) % 2, Math.max(level, levelAfter) % 2);
    }

    private boolean isInitiator(int at) {
        return classes[at] >= LRI && classes[at] <= FSI;
    }

    /** X9. */
    private boolean isRemoved(int at) {
        return classes[at] >= BN;
    }
}
