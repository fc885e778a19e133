package dev.kiln.pipeline.kinds.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.util.spng.SPNG.*;

import dev.kiln.pipeline.kinds.image.Artwork.Note;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** PNG files. They are read with spng, and written plainly, for speed over size. */
public final class Png {
    static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";

    private static final String FORMAT = "PNG";
    private static final int IHDR_DATA = 16;
    private static final int IHDR_SIZE = 13;
    private static final int COLOUR_RGBA = 6;
    private static final int IDAT_SIZE = 1 << 16;

    /** Deflate shrinks by 1,032 times at most, and a pixel takes at least one bit. */
    private static final long MOST_PIXELS_PER_BYTE = 1032 * Byte.SIZE;

    private Png() {}

    static Size size(byte[] head) {
        Input header = new Input(FORMAT, head, ByteOrder.BIG_ENDIAN).skip(IHDR_DATA);
        if (!Input.spells(head, IHDR_DATA - 4, "IHDR")) {
            throw header.damaged("it does not begin with a standard header");
        }
        return Size.checked(header.u32(), header.u32());
    }

    static Artwork read(byte[] file) {
        Image image = decode(file);
        return frameCount(file) <= 1
                ? Artwork.still(image)
                : Artwork.still(
                        image,
                        new Note(
                                "only the first picture of an animated PNG file is baked",
                                "for all frames, use Aseprite, GIF or a sheet"));
    }

    /** An animation announces itself before the pixels. */
    private static long frameCount(byte[] file) {
        Input chunks = new Input(FORMAT, file, ByteOrder.BIG_ENDIAN).skip(SIGNATURE.length());
        while (true) {
            long size = chunks.u32();
            String type = chunks.text(4);
            if (type.equals("IDAT")) {
                return 1;
            } else if (type.equals("acTL")) {
                return chunks.u32();
            }
            chunks.skip(size + Integer.BYTES);
        }
    }

    private static Image decode(byte[] file) {
        Size size = size(file);
        Input.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
        long context = spng_ctx_new(0);
        try (NativeBytes source = NativeBytes.copyOf(file);
                NativeBytes rgba = new NativeBytes(size.area() * Integer.BYTES)) {
            check(nspng_set_png_buffer(context, memAddress(source.buffer()), file.length));
            check(spng_decode_image(context, rgba.buffer(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
            return Image.of(size.width(), size.height(), rgba.buffer());
        } finally {
            spng_ctx_free(context);
        }
    }

    private static void check(int status) {
        if (status != SPNG_OK) {
            throw Input.damaged(
                    FORMAT, status == SPNG_IO_EOF ? "it is cut off" : String.valueOf(spng_strerror(status)));
        }
    }

    /** Writes an image as an RGBA PNG, and closes the stream. */
    public static void write(Image image, OutputStream file) throws IOException {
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
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 3 * Integer.BYTES);
        chunk.putInt(data.length).put(type.getBytes(ISO_8859_1)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
        file.write(chunk.putInt((int) checksum.getValue()).array());
    }
}
