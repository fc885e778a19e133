package dev.kiln.world.internal.block;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A block without its directory and spare rows: the header's words, then each table's count and rows. */
public final class BlockBytes {
    private static final int FIRST = BlockHeader.USED + 1;

    private BlockBytes() {}

    /** Text that is the same for two blocks only if each can read the other's bytes. */
    public static String layout(Block block) {
        return BlockHeader.DIRECTORY + Arrays.toString(block.strides());
    }

    public static int size(Block block) {
        int words = BlockHeader.DIRECTORY - FIRST;
        for (BlockTable table : block.tables()) {
            words += 1 + table.at(table.count()) - table.at(0);
        }
        return words * Integer.BYTES;
    }

    public static void write(Block block, ByteBuffer out) {
        write(block, FIRST, BlockHeader.DIRECTORY, out);
        for (BlockTable table : block.tables()) {
            out.putInt(table.count());
            write(block, table.at(0), table.at(table.count()), out);
        }
    }

    /** Fills a new block from all the remaining bytes, or throws {@link IllegalArgumentException}. */
    public static void read(ByteBuffer in, Block block) {
        require(in, BlockHeader.DIRECTORY - FIRST);
        read(in, block, FIRST, BlockHeader.DIRECTORY);
        for (int i = 0; i < block.tables().size(); i++) {
            BlockTable table = block.tables().get(i);
            require(in, 1);
            int count = in.getInt();
            require(in, Integer.toUnsignedLong(count) * block.strides()[i]);
            table.resize(count);
            read(in, block, table.at(0), table.at(count));
        }
        if (in.hasRemaining()) {
            throw new IllegalArgumentException(in.remaining() + " bytes follow its last table");
        }
    }

    private static void write(Block block, int from, int to, ByteBuffer out) {
        for (int at = from; at < to; at++) {
            out.putInt(block.getInt(at));
        }
    }

    private static void read(ByteBuffer in, Block block, int from, int to) {
        for (int at = from; at < to; at++) {
            block.putInt(at, in.getInt());
        }
    }

    private static void require(ByteBuffer in, long words) {
        if (words > in.remaining() / Integer.BYTES) {
            throw new IllegalArgumentException("it ends within a table");
        }
    }
}
