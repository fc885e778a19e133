package dev.kiln.pipeline.kinds.image.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A chunk of a PNG file. It is stored as its length, its type, its data, and a checksum of the last two. */
record PngChunk(String type, ByteBuffer data, int checksum) {
    private static final int FRAME_SIZE = 3 * Integer.BYTES;
    private static final Pattern CRITICAL = Pattern.compile("[A-Z][A-Za-z]{3}");
    private static final Set<String> OPTIONAL_BUT_SHOWN = Set.of("tRNS", "acTL", "fcTL", "fdAT");

    static PngChunk of(String type, ByteBuffer data) {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(ISO_8859_1));
        checksum.update(data.duplicate());
        return new PngChunk(type, data, (int) checksum.getValue());
    }

    /** Reads the chunks that affect pixels. Texts and profiles are left out, since they may inflate to any size. */
    static List<PngChunk> readAll(byte[] file) {
        ByteReader input = new ByteReader(Png.FORMAT, file, ByteOrder.BIG_ENDIAN).skip(Png.SIGNATURE.length());
        List<PngChunk> chunks = new ArrayList<>();
        for (boolean hasPixels = false; !hasPixels || input.remaining() >= FRAME_SIZE; ) {
            long length = input.u32();
            String type = input.text(Integer.BYTES);
            boolean isWhole = length + Integer.BYTES <= input.remaining();
            if (type.equals("IEND") || hasPixels && !isWhole && !isShown(type)) {
                break;
            }
            PngChunk chunk = new PngChunk(type, input.bytes(length), input.i32());
            if (isShown(type)) {
                chunks.add(chunk);
            }
            hasPixels |= type.equals("IDAT");
        }
        return chunks;
    }

    /** A capital first letter marks a chunk that no decoder may pass over. */
    private static boolean isShown(String type) {
        return CRITICAL.matcher(type).matches() || OPTIONAL_BUT_SHOWN.contains(type);
    }

    /** The data, if it matches the checksum. */
    ByteReader checked() {
        if (of(type, data).checksum != checksum) {
            throw ByteReader.damaged(Png.FORMAT, "its " + type + " chunk fails its checksum");
        }
        return new ByteReader(Png.FORMAT, data.duplicate());
    }

    int storedSize() {
        return data.remaining() + FRAME_SIZE;
    }

    ByteBuffer putInto(ByteBuffer file) {
        file.putInt(data.remaining()).put(type.getBytes(ISO_8859_1));
        return file.put(data.duplicate()).putInt(checksum);
    }
}
