package dev.kiln.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;

/** A file that was packed as it is, for a game's own loader. */
public final class Raw {
    /** The kind of files that no baker takes, and of those with {@code kind = "raw"}. */
    public static final Kind<Raw> KIND = new Kind<>("raw", 1, Raw.class, Raw::new);

    private final Entry entry;

    private Raw(Entry entry) {
        this.entry = entry;
    }

    /** The file's size in bytes. */
    public int size() {
        return entry.size();
    }

    /** The file's bytes; see {@link Entry#bytes}. */
    public ByteBuffer bytes() {
        return entry.bytes();
    }

    /** The file's bytes in order; see {@link Entry#stream}. */
    public InputStream stream() {
        return entry.stream();
    }

    /** The file as UTF-8 text, less a byte order mark. */
    public String text() {
        String text = UTF_8.decode(bytes()).toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
