package dev.kiln.pipeline.kinds.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.zip.Deflater;

/** A file that a test writes field by field. Numbers are little-endian, except where the name says big. */
public final class Bytes {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Bytes u8(int... values) {
        Arrays.stream(values).forEach(bytes::write);
        return this;
    }

    Bytes u16(int... values) {
        Arrays.stream(values).forEach(value -> u8(value, value >> 8));
        return this;
    }

    Bytes u32(int... values) {
        Arrays.stream(values).forEach(value -> u16(value, value >> 16));
        return this;
    }

    Bytes big32(int... values) {
        return u32(Arrays.stream(values).map(Integer::reverseBytes).toArray());
    }

    Bytes zeros(int count) {
        return add(new byte[count]);
    }

    Bytes text(String text) {
        return add(text.getBytes(UTF_8));
    }

    Bytes add(byte[] more) {
        bytes.writeBytes(more);
        return this;
    }

    byte[] array() {
        return bytes.toByteArray();
    }

    byte[] deflated() {
        Deflater deflater = new Deflater();
        deflater.setInput(array());
        deflater.finish();
        byte[] deflated = new byte[bytes.size() + 64];
        int length = deflater.deflate(deflated);
        deflater.end();
        return Arrays.copyOf(deflated, length);
    }

    public static SourceFile file(byte[] content) {
        return new MemoryFile("test.png", content);
    }
}
