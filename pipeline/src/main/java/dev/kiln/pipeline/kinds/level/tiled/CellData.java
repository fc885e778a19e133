package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.payload.Heap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.zstd.Zstd;

/** Decodes the cells of a layer or a chunk. Nothing is inflated beyond the size that the layer states. */
final class CellData {
    private static final long MAX_CELL = 0xFFFF_FFFFL;
    private static final String REMEDY = "save the map again from Tiled";

    private CellData() {}

    /**
     * Each cell's global id and flip bits, row by row.
     *
     * @param layer what says how {@code data} is encoded
     */
    static int[] read(DocumentNode layer, DocumentNode data, int count) {
        if (data.isArray()) {
            return numbers(data, count);
        }
        String text = data.text("");
        if (text.isBlank()) {
            return new int[0];
        } else if (!layer.get("encoding").text("").equals("base64")) {
            return csv(data, text, count);
        }
        Heap.require(
                2L * count * Integer.BYTES,
                "a layer of " + count + " cells"); // The cells are in memory twice: as bytes and as numbers.
        ByteBuffer bytes = ByteBuffer.wrap(inflate(layer.get("compression"), data, count * Integer.BYTES));
        if (bytes.remaining() != count * Integer.BYTES) {
            throw miscounted(data, (bytes.remaining() + Integer.BYTES - 1) / Integer.BYTES, count);
        }
        int[] cells = new int[count];
        bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
        return cells;
    }

    static byte[] base64(DocumentNode data) {
        try {
            return Base64.getDecoder().decode(data.text().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException e) {
            throw new BakeException(data.where(), "the data is not valid base64", REMEDY);
        }
    }

    private static int[] numbers(DocumentNode data, int count) {
        long[] numbers = data.wholes();
        if (numbers.length != count) {
            throw miscounted(data, numbers.length, count);
        }
        int[] cells = new int[count];
        for (int i = 0; i < count; i++) {
            cells[i] = cell(data, numbers[i]);
        }
        return cells;
    }

    /** Some tools write a flipped tile as a negative number. */
    static int cell(DocumentNode data, long number) {
        if (number < Integer.MIN_VALUE || number > MAX_CELL) {
            throw new BakeException(data.where(), "a tile's id does not fit 32 bits", REMEDY);
        }
        return (int) number;
    }

    private static int[] csv(DocumentNode data, String text, int count) {
        int[] cells = new int[Math.min(count, text.length())];
        int found = 0;
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && text.charAt(end) != ',' && text.charAt(end) > ' ') {
                end++;
            }
            if (end > start) {
                if (found == count) {
                    throw miscounted(data, found + 1, count);
                }
                cells[found++] = cell(data, number(data, text, start, end));
            }
        }
        if (found != count) {
            throw miscounted(data, found, count);
        }
        return cells;
    }

    private static long number(DocumentNode data, String text, int start, int end) {
        try {
            return Long.parseLong(text, start, end, 10);
        } catch (NumberFormatException e) {
            throw new BakeException(
                    data.where(), Documents.quote(text.substring(start, end)) + " is no tile's id", REMEDY);
        }
    }

    private static byte[] inflate(DocumentNode compression, DocumentNode data, int size) {
        byte[] bytes = base64(data);
        InputStream packed = new ByteArrayInputStream(bytes);
        try {
            return switch (compression.text("")) {
                case "" -> bytes;
                case "zlib" -> drain(new InflaterInputStream(packed), size);
                case "gzip" -> drain(new GZIPInputStream(packed), size);
                case "zstd" -> zstd(bytes, size);
                default -> throw compression.wrong("gzip, zlib or zstd");
            };
        } catch (IOException e) {
            throw new BakeException(data.where(), "the " + compression.text() + " data is damaged", REMEDY);
        }
    }

    private static byte[] drain(InputStream stream, int size) throws IOException {
        try (stream) {
            return stream.readNBytes(size + 1);
        }
    }

    private static byte[] zstd(byte[] bytes, int size) throws IOException {
        ByteBuffer both = MemoryUtil.memAlloc(bytes.length + size + 1);
        try {
            ByteBuffer packed = both.put(0, bytes).slice(0, bytes.length);
            ByteBuffer plain = both.slice(bytes.length, size + 1);
            long length = Zstd.ZSTD_decompress(plain, packed);
            if (Zstd.ZSTD_isError(length)) {
                throw new IOException(Zstd.ZSTD_getErrorName(length));
            }
            byte[] copy = new byte[(int) length];
            plain.get(copy);
            return copy;
        } finally {
            MemoryUtil.memFree(both);
        }
    }

    private static BakeException miscounted(DocumentNode data, int found, int count) {
        return new BakeException(
                data.where(),
                "the layer's size calls for " + count + " cells, and its data has " + (found > count ? "more" : found),
                REMEDY);
    }
}
