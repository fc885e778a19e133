package dev.kiln.pipeline.kinds.image.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads a file's fields in order. Running off the end is a {@link BakeException}. */
public final class ByteReader {
    private final String format;
    private final ByteBuffer bytes;

    public ByteReader(String format, byte[] bytes, ByteOrder order) {
        this(format, ByteBuffer.wrap(bytes).order(order));
    }

    public ByteReader(String format, ByteBuffer bytes) {
        this.format = format;
        this.bytes = bytes;
    }

    /** Whether the bytes at {@code offset} spell {@code signature}, a byte for each character. */
    public static boolean spells(byte[] bytes, int offset, String signature) {
        return bytes.length >= offset + signature.length()
                && new String(bytes, offset, signature.length(), ISO_8859_1).equals(signature);
    }

    /** Makes the exception for a damaged file. */
    public static BakeException damaged(String format, String problem) {
        return new BakeException("this " + format + " file is damaged: " + problem, "save or export it again");
    }

    /** Refuses a size that no file of this length can have, before memory is allocated for it. */
    public static void checkLength(String format, byte[] file, Size size, long mostPixelsPerByte) {
        if (size.area() > file.length * mostPixelsPerByte) {
            throw damaged(format, "it is too short for " + size + " pixels");
        }
    }

    public BakeException damaged(String problem) {
        return damaged(format, problem);
    }

    public int position() {
        return bytes.position();
    }

    public int remaining() {
        return bytes.remaining();
    }

    public int u8() {
        return need(Byte.BYTES).get() & 0xFF;
    }

    public int u16() {
        return need(Short.BYTES).getChar();
    }

    public int i16() {
        return need(Short.BYTES).getShort();
    }

    public int i32() {
        return need(Integer.BYTES).getInt();
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public String text(int length) {
        return UTF_8.decode(bytes(length)).toString();
    }

    public ByteReader skip(long count) {
        need(count).position(bytes.position() + (int) count);
        return this;
    }

    /** Returns the next {@code count} bytes, and moves past them. */
    public ByteBuffer bytes(long count) {
        ByteBuffer part = need(count).slice(bytes.position(), (int) count).order(bytes.order());
        skip(count);
        return part;
    }

    /** Returns a reader of the next {@code count} bytes, and moves past them. */
    public ByteReader part(long count) {
        return new ByteReader(format, bytes(count));
    }

    private ByteBuffer need(long count) {
        if (count < 0 || count > bytes.remaining()) {
            throw damaged("it is cut off, or a length in it is wrong");
        }
        return bytes;
    }
}
