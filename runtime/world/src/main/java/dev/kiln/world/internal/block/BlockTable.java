package dev.kiln.world.internal.block;

/** Rows of one size, packed in a {@link Block}. Its start, count and capacity lie in the block too. */
public final class BlockTable {
    static final int DIRECTORY_WORDS = 3;
    static final int START = 0;
    static final int COUNT = 1;

    private static final int CAPACITY = 2;
    private static final int SPARE_ROWS = 8;

    private final Block block;
    private final int entry;
    private final int stride;

    BlockTable(Block block, int entry, int stride) {
        this.block = block;
        this.entry = entry;
        this.stride = stride;
        block.putInt(entry + START, block.used());
    }

    public int count() {
        return block.getInt(entry + COUNT);
    }

    /** The offset of a row's first word in the block. */
    public int at(int row) {
        return block.getInt(entry + START) + row * stride;
    }

    public int get(int row, int column) {
        return block.getInt(at(row) + column);
    }

    public void put(int row, int column, int value) {
        block.putInt(at(row) + column, value);
    }

    /** Adds a row, which the caller must fill, and returns its number. */
    public int append() {
        int row = count();
        resize(row + 1);
        return row;
    }

    /** Drops rows from the end, or adds rows that the caller must fill. */
    public void resize(int count) {
        reserve(count);
        block.putInt(entry + COUNT, count);
    }

    /** Makes room for this many rows. It grows by only a quarter, because a snapshot copies the spare rows too. */
    public void reserve(int count) {
        int capacity = block.getInt(entry + CAPACITY);
        if (count > capacity) {
            // Near the block's limit, spare rows take only half of what is left, so that they cause no refusal.
            int left = Math.max(block.room() / stride - (count - capacity), 0);
            int wanted = count + Math.min(count / 4 + SPARE_ROWS, left / 2);
            block.widen(this, at(capacity), (long) (wanted - capacity) * stride);
            block.putInt(entry + CAPACITY, wanted);
        }
    }

    void copyRow(int from, int to) {
        System.arraycopy(block.words(), at(from), block.words(), at(to), stride);
    }

    void moveBy(int words) {
        block.putInt(entry + START, block.getInt(entry + START) + words);
    }
}
