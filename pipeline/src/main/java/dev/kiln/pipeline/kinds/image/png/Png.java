package dev.kiln.pipeline.kinds.image.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.util.spng.SPNG.*;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.NativeBytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spng.spng_row_info;

/** PNG files. They are read with spng, and written plainly, for speed over size. */
public final class Png {
    public static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";
    static final String FORMAT = "PNG";

    private static final int IHDR_DATA = 16;
    private static final int IHDR_SIZE = 13;
    private static final int COLOUR_RGBA = 6;
    private static final int IDAT_SIZE = 1 << 16;
    private static final PngChunk END = PngChunk.of("IEND", ByteBuffer.allocate(0));

    /** Deflate shrinks by 1,032 times at most, and a pixel takes at least one bit. */
    private static final long MOST_PIXELS_PER_BYTE = 1032 * Byte.SIZE;

    private Png() {}

    public static Size size(byte[] head) {
        ByteReader header = new ByteReader(FORMAT, head, ByteOrder.BIG_ENDIAN).skip(IHDR_DATA);
        if (!ByteReader.spells(head, IHDR_DATA - 4, "IHDR")) {
            throw header.damaged("it does not begin with a standard header");
        }
        return Size.checked(header.u32(), header.u32());
    }

    public static int bitsPerSample(byte[] head) {
        return new ByteReader(FORMAT, head, ByteOrder.BIG_ENDIAN)
                .skip(IHDR_DATA + 2 * Integer.BYTES)
                .u8();
    }

    public static Artwork read(byte[] file) {
        Size size = size(file);
        ByteReader.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
        List<PngChunk> chunks = PngChunk.readAll(file);
        return Apng.isAnimated(chunks) ? Apng.read(size, chunks) : Artwork.still(size, () -> decode(size, chunks));
    }

    /** @param chunks those of a still picture of this size, without the last */
    public static RgbaImage decode(Size size, List<PngChunk> chunks) {
        RgbaImage image = new RgbaImage(size);
        decode(chunks, context -> {
            check(nspng_decode_image(context, NULL, 0, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE));
            decodeRows(context, image);
        });
        return image;
    }

    /** A still picture as four little-endian samples of 16 bits for each pixel. */
    public static ByteBuffer decode16(byte[] file) {
        long length = size(file).area() * Long.BYTES;
        if (length > Integer.MAX_VALUE) {
            throw new BakeException("at 16 bits a channel this image takes 2 GiB", "scale it down or split it");
        }
        ByteBuffer samples = ByteBuffer.allocate((int) length).order(ByteOrder.LITTLE_ENDIAN);
        try (NativeBytes decoded = new NativeBytes(length)) {
            decode(
                    PngChunk.readAll(file),
                    context -> check(spng_decode_image(context, decoded.buffer(), SPNG_FMT_RGBA16, SPNG_DECODE_TRNS)));
            samples.asShortBuffer().put(decoded.buffer().asShortBuffer());
        }
        return samples;
    }

    /** Hands {@code reader} a context of spng that is ready to decode these chunks. */
    private static void decode(List<PngChunk> chunks, LongConsumer reader) {
        long length = SIGNATURE.length()
                + chunks.stream().mapToLong(PngChunk::storedSize).sum()
                + END.storedSize();
        long context = spng_ctx_new(0);
        try (NativeBytes source = new NativeBytes(length)) {
            ByteBuffer file =
                    source.buffer().duplicate().order(ByteOrder.BIG_ENDIAN).put(SIGNATURE.getBytes(ISO_8859_1));
            chunks.forEach(chunk -> chunk.putInto(file));
            END.putInto(file);
            check(nspng_set_png_buffer(context, memAddress(source.buffer()), length));
            reader.accept(context);
        } finally {
            spng_ctx_free(context);
        }
    }

    /** Decodes row by row, so that the picture is never in memory twice. */
    private static void decodeRows(long context, RgbaImage image) {
        try (NativeBytes row = new NativeBytes((long) image.width() * Integer.BYTES);
                MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer pixels = row.buffer().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            spng_row_info next = spng_row_info.calloc(stack);
            for (int status; (status = spng_get_row_info(context, next)) != SPNG_EOI; ) {
                check(status);
                int start = next.row_num() * image.width();
                if (next.pass() > 0) {
                    pixels.put(0, image.pixels(), start, image.width()); // An interlaced pass adds to the earlier ones.
                }
                check(spng_decode_row(context, row.buffer()));
                pixels.get(0, image.pixels(), start, image.width());
            }
        }
    }

    private static void check(int status) {
        if (status != SPNG_OK && status != SPNG_EOI) {
            throw ByteReader.damaged(
                    FORMAT, status == SPNG_IO_EOF ? "it is cut off" : String.valueOf(spng_strerror(status)));
        }
    }

    /** Writes an image as an RGBA PNG, and closes the stream. */
    public static void write(RgbaImage image, OutputStream file) throws IOException {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (file) {
            file.write(SIGNATURE.getBytes(ISO_8859_1));
            ByteBuffer header =
                    ByteBuffer.allocate(IHDR_SIZE).putInt(image.width()).putInt(image.height());
            chunk(
                    file,
                    "IHDR",
                    header.put((byte) Byte.SIZE).put((byte) COLOUR_RGBA).array());
            ByteArrayOutputStream deflated = new ByteArrayOutputStream();
            DeflaterOutputStream rows = new DeflaterOutputStream(deflated, deflater);
            byte[] row = new byte[1 + image.width() * Integer.BYTES]; // The first byte says "no filter".
            IntBuffer pixels = ByteBuffer.wrap(row)
                    .position(1)
                    .slice()
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            for (int y = 0; y < image.height(); y++) {
                pixels.put(0, image.pixels(), y * image.width(), image.width());
                rows.write(row);
                if (deflated.size() >= IDAT_SIZE) {
                    chunk(file, "IDAT", deflated.toByteArray());
                    deflated.reset();
                }
            }
            rows.finish();
            chunk(file, "IDAT", deflated.toByteArray());
            chunk(file, "IEND", new byte[0]);
        } finally {
            deflater.end();
        }
    }

    private static void chunk(OutputStream file, String type, byte[] data) throws IOException {
        PngChunk chunk = PngChunk.of(type, ByteBuffer.wrap(data));
        file.write(chunk.putInto(ByteBuffer.allocate(chunk.storedSize())).array());
    }
}
