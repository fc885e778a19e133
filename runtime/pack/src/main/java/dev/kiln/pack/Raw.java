package dev.kiln.pack;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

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

    /**
     * The file as text: UTF-8, or UTF-16 if a byte order mark says so. The mark is dropped.
     *
     * @throws PackException if it is not text in that encoding
     */
    public String text() {
        ByteBuffer bytes = bytes();
        boolean isWide = size() >= 2 && (bytes.getChar(0) == 0xFEFF || bytes.getChar(0) == 0xFFFE);
        Charset charset = isWide ? UTF_16 : UTF_8;
        try {
            String text = charset.newDecoder().decode(bytes).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            String before = charset.decode(bytes.flip()).toString();
            throw entry.fault("is not " + charset.name() + " text at line " + before.split("\n", -1).length
                    + "; save it as UTF-8, or decode its bytes yourself");
        }
    }
}
