package dev.kiln.pipeline.kinds.image.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.Compositor;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Disposal;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Frame;
import dev.kiln.pipeline.kinds.image.decode.Java2d;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** WebP files, decoded by TwelveMonkeys. It gets each frame of an animation as a still picture. */
final class Webp {
    private static final String FORMAT = "WebP";
    private static final int FIRST_CHUNK = 12;
    private static final int FIRST_DATA = 20;
    private static final int HAS_PROFILE = 0x20;
    private static final int HAS_ALPHA = 0x10;
    private static final int IS_ANIMATED = 0x02;
    private static final int EXTENDED_SIZE = 10;
    private static final int CLEARS = 0x01;
    private static final int REPLACES = 0x02;
    private static final int SIDE_BITS = 14;
    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;

    private Webp() {}

    static boolean begins(byte[] head) {
        return ByteReader.spells(head, 0, "RIFF") && ByteReader.spells(head, 8, "WEBP");
    }

    static Size size(byte[] head) {
        ByteReader input = new ByteReader(FORMAT, head, ByteOrder.LITTLE_ENDIAN).skip(FIRST_CHUNK);
        return size(input.text(4), input.skip(Integer.BYTES));
    }

    private static Size size(String chunk, ByteReader data) {
        if (chunk.equals("VP8X")) {
            return Size.checked(u24(data.skip(4)) + 1, u24(data) + 1);
        } else if (chunk.equals("VP8L")) {
            int sides = data.skip(1).i32();
            return Size.checked((sides & SIDE_MASK) + 1, (sides >> SIDE_BITS & SIDE_MASK) + 1);
        }
        return Size.checked(data.skip(6).u16() & SIDE_MASK, data.u16() & SIDE_MASK);
    }

    private static int u24(ByteReader input) {
        return input.u16() | input.u8() << Short.SIZE;
    }

    static Artwork read(byte[] file) {
        Size size = size(file);
        ByteReader chunks = chunks(file);
        boolean extended = ByteReader.spells(file, FIRST_CHUNK, "VP8X");
        if (!extended || (file[FIRST_DATA] & IS_ANIMATED) == 0) {
            return Artwork.still(size, () -> decode(extended ? withoutProfile(file) : file, size));
        }
        List<Frame> frames = new ArrayList<>();
        while (chunks.remaining() > 0) {
            Chunk chunk = Chunk.next(chunks);
            if (chunk.type.equals("ANMF")) {
                frames.add(frame(chunk.data, size));
            }
        }
        return Compositor.animation(size, frames);
    }

    private record Chunk(String type, ByteReader data) {
        static Chunk next(ByteReader chunks) {
            String type = chunks.text(4);
            long length = chunks.u32();
            ByteReader data = chunks.part(length);
            chunks.skip(Math.min(length & 1, chunks.remaining()));
            return new Chunk(type, data);
        }
    }

    private static ByteReader chunks(byte[] file) {
        ByteReader riff = new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(4);
        return riff.part(riff.u32()).skip(4);
    }

    private static boolean isLossy(byte[] still) {
        ByteReader chunks = chunks(still);
        String type;
        do {
            type = Chunk.next(chunks).type;
        } while (!type.equals("VP8 ") && !type.equals("VP8L"));
        return type.equals("VP8 ");
    }

    private static byte[] withoutProfile(byte[] file) {
        byte[] plain = file.clone();
        plain[FIRST_DATA] = (byte) (plain[FIRST_DATA] & ~HAS_PROFILE);
        return plain;
    }

    private static Frame frame(ByteReader data, Size whole) {
        int x = 2 * u24(data);
        int y = 2 * u24(data);
        Size size = Size.checked(u24(data) + 1, u24(data) + 1);
        if (x + size.width() > whole.width() || y + size.height() > whole.height()) {
            throw data.damaged("a frame lies outside the picture");
        }
        int milliseconds = u24(data);
        int flags = data.u8();
        ByteBuffer chunks = data.bytes(data.remaining());
        Disposal disposal = (flags & CLEARS) != 0 ? Disposal.CLEAR : Disposal.KEEP;
        return new Frame(
                x, y, milliseconds, (flags & REPLACES) == 0, disposal, () -> decode(still(size, chunks), size));
    }

    /** A file of a frame's chunks. Alpha in a chunk of its own is allowed only under the extended header. */
    private static byte[] still(Size size, ByteBuffer chunks) {
        boolean extended = new ByteReader(FORMAT, chunks.duplicate()).text(4).equals("ALPH");
        int length = (extended ? FIRST_DATA + EXTENDED_SIZE : FIRST_CHUNK) + chunks.remaining();
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(length - 2 * Integer.BYTES).put("WEBP".getBytes(US_ASCII));
        if (extended) {
            file.put("VP8X".getBytes(US_ASCII)).putInt(EXTENDED_SIZE).putInt(HAS_ALPHA);
            file.putChar((char) (size.width() - 1)).put((byte) 0);
            file.putChar((char) (size.height() - 1)).put((byte) 0);
        }
        return file.put(chunks.duplicate()).array();
    }

    private static RgbaImage decode(byte[] file, Size size) {
        Java2d.withoutDisplay();
        try (ImageInputStream stream = new Padded(file)) {
            ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
            reader.setInput(stream);
            BufferedImage decoded = reader.read(0);
            reader.dispose();
            RgbaImage image = Java2d.image(decoded, size);
            if (isLossy(file)) {
                Chroma.interpolate(image);
            }
            return image;
        } catch (BakeException known) {
            throw known;
        } catch (IOException | RuntimeException e) {
            throw ByteReader.damaged(FORMAT, "its pixels cannot be decoded");
        }
    }

    /**
     * Pads the decoder's input, and fails hard after the padding. The decoder reads a few bytes ahead. At the end of
     * its input it would invent zeros, at the cost of an exception for each read, and could go on for minutes.
     */
    private static final class Padded extends MemoryCacheImageInputStream {
        private static final int ROOM = 32;

        Padded(byte[] file) {
            super(new ByteArrayInputStream(Arrays.copyOf(file, file.length + ROOM)));
        }

        @Override
        public int read() throws IOException {
            return unlessEnded(super.read());
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return unlessEnded(super.read(into, offset, length));
        }

        private static int unlessEnded(int result) {
            if (result < 0) {
                throw new UncheckedIOException(new EOFException());
            }
            return result;
        }
    }
}
