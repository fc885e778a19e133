package dev.kiln.pipeline.kinds.bmfont;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads version 3 of BMFont's binary syntax: blocks of a type, a length and little-endian fields. */
final class BinaryRecords {
    private static final String SIGNATURE = "BMF";
    private static final int VERSION = 3;
    private static final int INFO = 1;
    private static final int COMMON = 2;
    private static final int PAGES = 3;
    private static final int CHARS = 4;
    private static final int KERNINGS = 5;

    // BMFont numbers the bits of its flags from the highest, and some other writers from the lowest.
    private static final int UNICODE = 0x40 | 0x02;
    private static final int PACKED = 0x01 | 0x80;

    /** The stretch with the supersampling, and the spacing, which the glyphs' own numbers already hold. */
    private static final int STRETCH_SIZE = 3;

    private static final int SPACING_SIZE = 2;

    private final SourceFile file;
    private final Records records;

    BinaryRecords(SourceFile file, Records records) {
        this.file = file;
        this.records = records;
    }

    static boolean begin(byte[] bytes) {
        return bytes.length > SIGNATURE.length()
                && new String(bytes, 0, SIGNATURE.length(), ISO_8859_1).equals(SIGNATURE);
    }

    void read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(SIGNATURE.length());
        int version = u8(in);
        if (version != VERSION) {
            throw new BakeException(
                    "this is version " + version + " of BMFont's binary format, and Kiln reads version " + VERSION,
                    "export the font as text");
        }
        try {
            while (in.hasRemaining()) {
                readBlock(u8(in), take(in, in.getInt()));
            }
        } catch (BufferUnderflowException e) {
            throw new BakeException("the file is cut off or damaged", "export the font again");
        }
    }

    private void readBlock(int type, ByteBuffer in) {
        switch (type) {
            case INFO -> readInfo(in);
            case COMMON -> readCommon(in);
            case PAGES -> {
                for (int id = 0; in.hasRemaining() && id <= BmFont.MOST_PAGES; id++) {
                    records.add("page", file.whole(), Map.of("id", (long) id, "file", text(in)));
                }
            }
            case CHARS -> {
                while (in.hasRemaining()) {
                    readChar(in);
                }
            }
            case KERNINGS -> {
                while (in.hasRemaining()) {
                    records.add(
                            "kerning",
                            file.whole(),
                            Map.of("first", (long) in.getInt(), "second", (long) in.getInt(), "amount", (long)
                                    in.getShort()));
                }
            }
            default ->
                throw new BakeException("the file has a block of the unknown type " + type, "export the font again");
        }
    }

    private void readInfo(ByteBuffer in) {
        Map<String, Object> fields = new HashMap<>();
        fields.put("size", (long) in.getShort());
        fields.put("unicode", (u8(in) & UNICODE) != 0);
        fields.put("charset", Charsets.name(u8(in)));
        take(in, STRETCH_SIZE);
        fields.put("padding", u8(in) + "," + u8(in) + "," + u8(in) + "," + u8(in));
        take(in, SPACING_SIZE);
        fields.put("outline", (long) u8(in));
        fields.put("face", text(in));
        records.add("info", file.whole(), fields);
    }

    private void readCommon(ByteBuffer in) {
        Map<String, Object> fields = new HashMap<>();
        List.of("lineHeight", "base", "scaleW", "scaleH", "pages").forEach(key -> fields.put(key, (long) in.getChar()));
        fields.put("packed", (u8(in) & PACKED) != 0);
        fields.put("alphaChnl", (long) u8(in));
        records.add("common", file.whole(), fields);
    }

    private void readChar(ByteBuffer in) {
        Map<String, Long> fields = new HashMap<>();
        fields.put("id", (long) in.getInt());
        List.of("x", "y", "width", "height").forEach(key -> fields.put(key, (long) in.getChar()));
        List.of("xoffset", "yoffset", "xadvance").forEach(key -> fields.put(key, (long) in.getShort()));
        List.of("page", "chnl").forEach(key -> fields.put(key, (long) u8(in)));
        records.add("char", file.whole(), fields);
    }

    private static ByteBuffer take(ByteBuffer in, int size) {
        if (size < 0 || size > in.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer part = in.slice(in.position(), size).order(ByteOrder.LITTLE_ENDIAN);
        in.position(in.position() + size);
        return part;
    }

    private static String text(ByteBuffer in) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next = u8(in); next != 0; next = u8(in)) {
            bytes.write(next);
        }
        return bytes.toString(UTF_8);
    }

    private static int u8(ByteBuffer in) {
        return Byte.toUnsignedInt(in.get());
    }
}
