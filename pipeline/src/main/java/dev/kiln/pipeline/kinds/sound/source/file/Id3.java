package dev.kiln.pipeline.kinds.sound.source.file;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Set;

/** ID3v2 tags, which taggers put in front of any kind of audio file. Only their named texts matter here. */
public final class Id3 {
    private static final int HEADER_SIZE = 10;
    private static final int HAS_EXTENDED_HEADER = 0x40;
    private static final int HAS_FOOTER = 0x10;
    private static final int LANGUAGE_SIZE = 3;
    private static final Set<String> NAMED_TEXTS = Set.of("TXX", "TXXX", "COM", "COMM");

    private Id3() {}

    /** Reads the tags at {@code start}, if there are any, and returns the position after them. */
    public static long read(AudioFile file, long start, Tags tags) {
        long at = start;
        while (file.text(at, 3).equals("ID3") && at + HEADER_SIZE <= file.size()) {
            int version = file.u8(at + 3);
            int flags = file.u8(at + 5);
            long frames = at + HEADER_SIZE;
            long end = frames + number(file, at + 6, 4, 7);
            if ((flags & HAS_EXTENDED_HEADER) != 0) {
                frames += version == 4 ? number(file, frames, 4, 7) : 4 + number(file, frames, 4, 8);
            }
            readFrames(file, frames, Math.min(end, file.size()), version, tags);
            at = end + ((flags & HAS_FOOTER) != 0 ? HEADER_SIZE : 0);
            // Some taggers pad beyond the size that they state.
            while (at < file.size() && file.u8(at) == 0 && !file.text(at + 4, 4).equals("ftyp")) {
                at++;
            }
        }
        return at;
    }

    private static void readFrames(AudioFile file, long start, long end, int version, Tags tags) {
        int fieldSize = version == 2 ? 3 : 4;
        int headerSize = version == 2 ? 6 : 10;
        for (long at = start; at + headerSize <= end && file.u8(at) != 0; ) {
            String id = file.text(at, fieldSize);
            long size = number(file, at + fieldSize, fieldSize, version == 4 ? 7 : 8);
            at += headerSize;
            int prefix = 1 + (id.startsWith("COM") ? LANGUAGE_SIZE : 0);
            if (NAMED_TEXTS.contains(id) && size > prefix && size <= Math.min(Tags.MAX_SIZE, end - at)) {
                boolean isWide = file.u8(at) == 1 || file.u8(at) == 2;
                byte[] text =
                        file.bytes(at + prefix, (int) size - prefix, BIG_ENDIAN).array();
                String[] parts = (isWide ? narrow(text) : new String(text, ISO_8859_1)).split("\0");
                if (parts.length > 1) {
                    tags.put(parts[0], parts[1]);
                }
            }
            at += size;
        }
    }

    /** Extracts the ASCII from UTF-16 of either byte order, and drops the byte order marks. */
    private static String narrow(byte[] text) {
        StringBuilder ascii = new StringBuilder();
        for (int i = 0; i + 1 < text.length; i += 2) {
            int either = text[i] | text[i + 1];
            if (either >= 0) {
                ascii.append((char) either);
            }
        }
        return ascii.toString();
    }

    private static long number(AudioFile file, long position, int bytes, int bitsPerByte) {
        long value = 0;
        for (int i = 0; i < bytes; i++) {
            value = value << bitsPerByte | file.u8(position + i) & (1 << bitsPerByte) - 1;
        }
        return value;
    }
}
