package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.*;

import dev.kiln.pack.internal.layout.StripLayout;
import dev.kiln.pack.internal.layout.Utf8;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A pack's sorted index, which is searched in place. Each record is validated when it is read. */
final class Index {
    /** No deflate stream grows more than this, so a larger claim is refused before memory is taken for it. */
    private static final int MAX_DEFLATE_RATIO = 1032;

    private static final int PAGE = 256;

    private final String pack;
    private final MappedWindows file;
    private final ByteBuffer bytes;
    private final int count;

    /**
     * Caches the entries that were looked up by name, in pages that are made on demand. A race only makes an entry
     * twice.
     */
    private final @Nullable Entry[] @Nullable [] kept;

    /** Where the last search ended. It is only a hint, so threads may race. */
    private int latest = -1;

    Index(String pack, MappedWindows file, Header header) {
        this.pack = pack;
        this.file = file;
        this.bytes = file.slice(HEADER_SIZE, header.indexSize());
        this.count = header.entryCount();
        this.kept = new Entry[count / PAGE + 1][];
    }

    int count() {
        return count;
    }

    /**
     * Returns the position of the record called {@code name}, or -1. The record after the last one found is tried
     * first, since names mostly come in order, as an atlas or a folder lists them.
     */
    int find(String name) {
        int next = latest + 1;
        int position = next < count && isCalled(next, name) ? next : search(name);
        latest = position;
        return position;
    }

    private boolean isCalled(int position, String name) {
        int length = nameLength(position);
        return Utf8.compare(name, bytes, textOffset(position, RECORD_NAME, length), length) == 0;
    }

    private int search(String name) {
        int low = 0;
        int high = count - 1;
        // A prefix that the name shares with both bounds is shared with every record between them, and is not compared
        // again.
        int sharedBelow = 0;
        int sharedAbove = 0;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int length = nameLength(middle);
            int offset = textOffset(middle, RECORD_NAME, length);
            int shared = Utf8.sharedAscii(name, bytes, offset, length, Math.min(sharedBelow, sharedAbove));
            int order = Utf8.compare(name, bytes, offset, length, shared);
            if (order == 0) {
                return middle;
            } else if (order > 0) {
                low = middle + 1;
                sharedBelow = shared;
            } else {
                high = middle - 1;
                sharedAbove = shared;
            }
        }
        return -1;
    }

    String name(int position) {
        return text(position, RECORD_NAME, nameLength(position));
    }

    /** As {@link #entry}, for a record that was found by its name, and allocating only the first time. */
    Entry keptEntry(int position, String name) {
        @Nullable Entry[] page = kept[position / PAGE];
        if (page == null) {
            page = new Entry[PAGE];
            kept[position / PAGE] = page;
        }
        Entry entry = page[position % PAGE];
        if (entry == null) {
            entry = entry(position, name);
            page[position % PAGE] = entry;
        }
        return entry;
    }

    Entry entry(int position) {
        return entry(position, name(position));
    }

    private Entry entry(int position, String name) {
        int record = position * RECORD_SIZE;
        String kind = text(position, RECORD_KIND, bytes.get(record + RECORD_KIND_LENGTH) & 0xFF);
        int kindVersion = bytes.getChar(record + RECORD_KIND_VERSION);
        return new Entry(pack, name, kind, kindVersion, stored(record, name));
    }

    private Entry.Stored stored(int record, String name) {
        long offset = bytes.getLong(record + RECORD_PAYLOAD);
        int size = bytes.getInt(record + RECORD_STORED_SIZE);
        int inflatedSize = bytes.getInt(record + RECORD_INFLATED_SIZE);
        int storage = bytes.get(record + RECORD_STORAGE);
        if (size < 0
                || size > MAX_PAYLOAD_SIZE
                || offset < HEADER_SIZE + bytes.capacity()
                || offset > file.size() - size
                || offset % PAYLOAD_ALIGNMENT != 0) {
            throw PackException.damaged(pack, "'" + name + "' cannot be " + size + " bytes at offset " + offset);
        }
        boolean plausible =
                switch (storage) {
                    case STORED -> inflatedSize == size;
                    case DEFLATED -> inflatedSize >= 0 && inflatedSize <= (long) size * MAX_DEFLATE_RATIO;
                    case TEXELS -> inflatedSize > 0 && inflatedSize <= (long) size * StripLayout.MAX_RATIO;
                    default -> false;
                };
        if (!plausible || inflatedSize > MAX_PAYLOAD_SIZE) {
            throw PackException.damaged(
                    pack,
                    "'" + name + "' cannot hold " + inflatedSize + " bytes in " + size + " with storage " + storage);
        }
        return new Entry.Stored(
                offset, file.slice(offset, size), storage, inflatedSize, bytes.getInt(record + RECORD_CHECKSUM));
    }

    private int nameLength(int position) {
        return bytes.getChar(position * RECORD_SIZE + RECORD_NAME_LENGTH);
    }

    private String text(int position, int field, int length) {
        return Utf8.decode(bytes, textOffset(position, field, length), length);
    }

    private int textOffset(int position, int field, int length) {
        int offset = bytes.getInt(position * RECORD_SIZE + field);
        if (offset < count * RECORD_SIZE || offset > bytes.capacity() - length) {
            throw PackException.damaged(pack, "record " + position + " points outside the index, to " + offset);
        }
        return offset;
    }
}
