package dev.kiln.pipeline.engine.write;

import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.result.Blob;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Maps the SHA-256 of each payload, which a pack's index lacks, to its offset in the pack. The writer uses the table to
 * store equal payloads once, and the next bake uses it to copy payloads from the old pack as they are stored.
 */
public final class PayloadTable {
    // A row is the payload's hash and then these words. They lie in one array, since there may be a million rows.
    private static final int OFFSET = Hash.WORDS;
    private static final int SIZE_AND_CHECKSUM = OFFSET + 1;
    private static final int ROW = SIZE_AND_CHECKSUM + 1;

    // Payloads are aligned, which leaves the offset's low bits for the form, and for each other form a bit that says
    // that it was tried and saved nothing.
    private static final int FORM = 3;
    private static final int TRIED_SHIFT = 1;

    private final long[] rows;

    /** Open addressing: each holds the position of a row plus one, or 0. */
    private final int[] slots;

    private int end;

    PayloadTable(int capacity) {
        rows = new long[Math.multiplyExact(capacity, ROW)];
        slots = new int[Integer.highestOneBit(capacity + 1) * 4];
    }

    int count() {
        return end / ROW;
    }

    /** Returns the offset of an equal payload if the table has one. Otherwise it records this one at {@code next}. */
    long place(PackEntry entry, long next) {
        Hash hash = entry.payload().content().hash();
        int row = find(hash, entry.form());
        if (row < 0) {
            row = end;
            hash.copyTo(rows, row);
            rows[row + OFFSET] = next | entry.form().ordinal();
            rows[row + SIZE_AND_CHECKSUM] = (long) entry.stored().size() << Integer.SIZE
                    | Integer.toUnsignedLong(entry.stored().content().checksum());
            indexNextRow();
        }
        rows[row + OFFSET] |= entry.tried() == entry.form() ? 0 : savedNothing(entry.tried());
        return offsetOf(row);
    }

    /** The entry with its stored bytes in {@code pack}, if that holds them in the form that is wanted. */
    @Nullable
    PackEntry reuse(PackEntry entry, StorageForm form, BlobStorage pack) {
        Content payload = entry.payload().content();
        int row = form == StorageForm.STORED ? -1 : find(payload.hash(), form);
        if (row >= 0) {
            long word = rows[row + SIZE_AND_CHECKSUM];
            return entry.storedAs(
                    new Blob(pack, offsetOf(row), new Content(word >>> Integer.SIZE, (int) word, Hash.ZERO)), form);
        }
        row = find(payload.hash(), StorageForm.STORED);
        return row < 0 || form != StorageForm.STORED && (rows[row + OFFSET] & savedNothing(form)) == 0
                ? null
                : entry.storedAs(new Blob(pack, offsetOf(row), payload), form);
    }

    private static int savedNothing(StorageForm tried) {
        return 1 << TRIED_SHIFT + tried.ordinal();
    }

    void write(BinaryWriter out) throws IOException {
        out.i32(count()).i64s(rows, end);
    }

    /** @param most a bound on the number of payloads */
    static PayloadTable read(BinaryReader in, long most) throws IOException {
        int count = in.i32();
        BinaryReader.check(count >= 0 && count <= Math.min(most, Integer.MAX_VALUE / ROW));
        PayloadTable table = new PayloadTable(count);
        in.i64s(table.rows);
        while (table.end < table.rows.length) {
            table.indexNextRow();
        }
        return table;
    }

    private int find(Hash hash, StorageForm form) {
        for (int slot = hash.hashCode(), row; (row = slots[slot & slots.length - 1] - 1) >= 0; slot++) {
            if (hash.isAt(rows, row) && (rows[row + OFFSET] & FORM) == form.ordinal()) {
                return row;
            }
        }
        return -1;
    }

    private void indexNextRow() {
        int slot = (int) rows[end];
        while (slots[slot & slots.length - 1] != 0) {
            slot++;
        }
        slots[slot & slots.length - 1] = end + 1;
        end += ROW;
    }

    private long offsetOf(int row) {
        return rows[row + OFFSET] & -PackLayout.PAYLOAD_ALIGNMENT;
    }
}
