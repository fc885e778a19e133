package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.DEFLATED;
import static dev.kiln.pack.internal.layout.PackLayout.STORED;
import static dev.kiln.pack.internal.layout.PackLayout.TEXELS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** One named payload of a pack. Whatever its kind, it can be read as bytes. */
public final class Entry {
    private static final int CHUNK = 1 << 16;

    private final String pack;
    private final String name;
    private final String kind;
    private final int kindVersion;
    private final Stored stored;
    private volatile @Nullable CachedView viewed;

    private record CachedView(Kind<?> kind, Object view) {}

    /** A payload as it lies in the file. */
    record Stored(long offset, ByteBuffer bytes, int storage, int inflatedSize, int checksum) {
        /** As {@code equals}, without reading the payload. */
        boolean matches(Stored other) {
            return offset == other.offset
                    && bytes.capacity() == other.bytes.capacity()
                    && storage == other.storage
                    && inflatedSize == other.inflatedSize
                    && checksum == other.checksum;
        }
    }

    Entry(String pack, String name, String kind, int kindVersion, Stored stored) {
        this.pack = pack;
        this.name = name;
        this.kind = kind;
        this.kindVersion = kindVersion;
        this.stored = stored;
    }

    /** An entry that is in no pack, over the buffer's remaining bytes: for a baker or a test to view a payload. */
    public static Entry of(String name, Kind<?> kind, ByteBuffer payload) {
        ByteBuffer bytes = MappedWindows.of(payload).slice(0, payload.remaining());
        return new Entry(
                "memory", name, kind.name(), kind.version(), new Stored(0, bytes, STORED, bytes.capacity(), 0));
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    /** The name of the asset's kind, such as {@code texture}. */
    public String kind() {
        return kind;
    }

    /** The version of the payload's layout. */
    public int kindVersion() {
        return kindVersion;
    }

    /** Whether this entry is of the given kind. */
    public boolean is(Kind<?> wanted) {
        return kind.equals(wanted.name());
    }

    /** The payload's size in bytes. */
    public int size() {
        return stored.inflatedSize();
    }

    /** The bytes that the payload takes in the file; fewer than {@link #size} when it is deflated. */
    public int storedSize() {
        return stored.bytes().capacity();
    }

    /**
     * A view of this entry. It is made once, unless the entry is deflated: keeping that view would keep its memory.
     *
     * @throws PackException if it is of another kind, of a newer version of the kind, or damaged
     */
    public <T> T as(Kind<T> wanted) {
        CachedView known = viewed;
        if (known != null && known.kind() == wanted) {
            return wanted.type().cast(known.view());
        }
        if (!is(wanted)) {
            throw new PackException(
                    pack, "'" + name + "' is of kind " + kind + ", not " + wanted + "; read it as that, or bake again");
        }
        if (kindVersion > wanted.version()) {
            throw new PackException(
                    pack,
                    "'" + name + "' is version " + kindVersion + " of kind " + kind + " and this program reads up to "
                            + wanted.version() + "; update the program's Kiln runtime");
        }
        T view = wanted.view(this);
        if (stored.storage() == STORED) {
            viewed = new CachedView(wanted, view);
        }
        return view;
    }

    /**
     * As {@link #as(Kind)}, but a deflated entry is inflated into the start of {@code room}, and the view is valid only
     * until that buffer is written to again. Reusing one buffer for many uploads saves the time and memory of a new one
     * for each.
     *
     * @param room a direct buffer with a capacity of at least {@link #size}
     */
    public <T> T as(Kind<T> wanted, ByteBuffer room) {
        if (!room.isDirect() || room.capacity() < size()) {
            throw new IllegalArgumentException(this + " needs a direct buffer of " + size() + " bytes, not " + room);
        } else if (stored.storage() == STORED) {
            return as(wanted);
        }
        ByteBuffer inflated = inflate(room.duplicate().clear().limit(size()).slice());
        return new Entry(pack, name, kind, kindVersion, new Stored(0, inflated, STORED, size(), 0)).as(wanted);
    }

    /**
     * The payload as a direct, read-only, little-endian buffer. It is a slice of the mapping, unless the entry is
     * deflated: then each call inflates it anew.
     */
    public ByteBuffer bytes() {
        ByteBuffer bytes = stored.storage() == STORED ? stored.bytes() : inflate(allocate());
        return bytes.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The payload in order. Unlike {@link #bytes}, this inflates a deflated entry a piece at a time. */
    public InputStream stream() {
        return switch (stored.storage()) {
            case DEFLATED -> new InflatingStream(this, size());
            case TEXELS -> new StripStream(this);
            default -> new BufferStream(stored.bytes().duplicate());
        };
    }

    /** Returns the index's code for how the payload is stored, so that a patch can store it the same way. */
    @Internal
    public int storage() {
        return stored.storage();
    }

    /** Makes the exception that a view throws when this payload is malformed. */
    public PackException damaged(String problem) {
        return PackException.damaged(pack, "in '" + name + "', " + problem);
    }

    PackException fault(String predicate) {
        return new PackException(pack, "'" + name + "' " + predicate);
    }

    Stored stored() {
        return stored;
    }

    private ByteBuffer allocate() {
        try {
            return ByteBuffer.allocateDirect(size());
        } catch (OutOfMemoryError e) {
            throw new PackException(
                    pack, "'" + name + "' does not fit in memory at " + size() + " bytes; read it as a stream", e);
        }
    }

    private ByteBuffer inflate(ByteBuffer into) {
        try {
            if (stored.storage() == TEXELS) {
                decodeStrips(into.order(ByteOrder.LITTLE_ENDIAN));
            } else {
                copyStream(into);
            }
            return into.flip();
        } catch (IOException e) {
            throw new IllegalStateException("only a closed stream fails so", e);
        }
    }

    private void decodeStrips(ByteBuffer into) throws IOException {
        try (StripDecoder strips = new StripDecoder(this)) {
            while (strips.hasNext()) {
                strips.next(into);
            }
        }
    }

    private void copyStream(ByteBuffer into) throws IOException {
        try (InputStream stream = stream()) {
            byte[] chunk = new byte[Math.min(CHUNK, size() + 1)];
            for (int count; (count = stream.read(chunk)) >= 0; ) {
                into.put(chunk, 0, count);
            }
        }
    }

    @Override
    public String toString() {
        return kind + " '" + name + "'";
    }
}
