package dev.kiln.world.internal.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * All of a world's state: a {@link BlockHeader}, then {@link BlockTable}s end to end. It holds offsets and no pointers, so a copy
 * of its used part is a whole world.
 *
 * <p>It is an {@code int[]}. The JIT reads and writes a float's bits there as fast as in a {@code float[]}, which on
 * some platforms would change an integer that looks like a NaN, and faster than in a {@code ByteBuffer}.
 */
public final class Block {
    /** One gibibyte. */
    private static final int MOST_WORDS = 1 << 28;

    private final List<BlockTable> tables = new ArrayList<>();
    private final int[] strides;
    private final BlockHash hash;
    private int[] words;

    /** An empty block with a directory for this many tables. */
    public Block(int tableCount) {
        words = new int[BlockHeader.DIRECTORY + tableCount * BlockTable.DIRECTORY_WORDS];
        words[BlockHeader.USED] = words.length;
        strides = new int[tableCount];
        hash = new BlockHash(strides);
    }

    /** Declares the next table, whose rows have {@code stride} words. */
    public BlockTable table(int stride) {
        var table = new BlockTable(this, BlockHeader.DIRECTORY + tables.size() * BlockTable.DIRECTORY_WORDS, stride);
        strides[tables.size()] = stride;
        tables.add(table);
        return table;
    }

    /** Declares the next table, as one whose rows mean the same in any order. */
    public BlockTable unorderedTable(int stride) {
        hash.ignoreOrderOf(tables.size());
        return table(stride);
    }

    /** The words in a row of each table, which the caller must not change. */
    public int[] strides() {
        return strides;
    }

    List<BlockTable> tables() {
        return tables;
    }

    /** The memory itself. Adding a row to any table may replace it, and moves the tables after that one. */
    public int[] words() {
        return words;
    }

    /** How many words, from the first, make up the state. */
    public int used() {
        return words[BlockHeader.USED];
    }

    public int getInt(int at) {
        return words[at];
    }

    public void putInt(int at, int value) {
        words[at] = value;
    }

    public float getFloat(int at) {
        return Float.intBitsToFloat(words[at]);
    }

    public void putFloat(int at, float value) {
        words[at] = Float.floatToRawIntBits(value);
    }

    public long getLong(int at) {
        return getLong(words, at);
    }

    public void putLong(int at, long value) {
        putLong(words, at, value);
    }

    public static long getLong(int[] words, int at) {
        return (long) words[at + 1] << 32 | Integer.toUnsignedLong(words[at]);
    }

    public static void putLong(int[] words, int at, long value) {
        words[at] = (int) value;
        words[at + 1] = (int) (value >>> 32);
    }

    /** Copies the used part into {@code target}, or into a new array if that is too short, and returns the copy. */
    public int[] copyTo(int[] target) {
        return copy(words, target);
    }

    /** Becomes the block that {@code source} is a copy of. It must have the same tables. */
    public void copyFrom(int[] source) {
        words = copy(source, words);
    }

    private static int[] copy(int[] source, int[] target) {
        int used = source[BlockHeader.USED];
        int[] copy = target.length < used ? new int[source.length] : target;
        System.arraycopy(source, 0, copy, 0, used);
        return copy;
    }

    /** A hash of the header and all rows. Spare capacity does not count. */
    public long hash() {
        return hash.of(words);
    }

    /** Gives the same for a copy of this block. */
    public BlockHash hashOfCopies() {
        return hash;
    }

    /** How many more words it may grow by. */
    int room() {
        return MOST_WORDS - used();
    }

    /** Opens a gap of {@code extra} words at {@code end}, which is where {@code grown} ends. */
    void widen(BlockTable grown, int end, long extra) {
        int used = used();
        if (extra > room()) {
            throw new IllegalStateException("the world would pass its limit of 1 GiB; destroy the entities that the"
                    + " game is done with, or give them fewer fields");
        }
        int wanted = (int) (used + extra);
        if (wanted > words.length) {
            words = Arrays.copyOf(words, Math.min(wanted + wanted / 2, MOST_WORDS));
        }
        System.arraycopy(words, end, words, end + (int) extra, used - end);
        words[BlockHeader.USED] = wanted;
        for (int i = tables.indexOf(grown) + 1; i < tables.size(); i++) {
            tables.get(i).moveBy((int) extra);
        }
    }
}
