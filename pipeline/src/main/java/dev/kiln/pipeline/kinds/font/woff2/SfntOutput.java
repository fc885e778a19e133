package dev.kiln.pipeline.kinds.font.woff2;

import java.io.ByteArrayOutputStream;

/** Writes a font's big-endian numbers in order. */
final class SfntOutput extends ByteArrayOutputStream {
    void write16(int... values) {
        for (int value : values) {
            write(value >> 8);
            write(value);
        }
    }

    void write32(int value) {
        write16(value >> 16, value);
    }

    void align() {
        writeBytes(new byte[-size() & 3]);
    }
}
