package dev.kiln.pipeline.kinds.image;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** WebP files, decoded by TwelveMonkeys. Of an animation only the first frame is read. */
final class Webp {
    private static final String FORMAT = "WebP";
    private static final int FIRST_CHUNK = 12;
    private static final int FIRST_DATA = 20;
    private static final int HAS_PROFILE = 0x20;
    private static final int IS_ANIMATED = 0x02;
    private static final int SIDE_BITS = 14;
    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;

    private Webp() {}

    static boolean begins(byte[] head) {
        return Input.spells(head, 0, "RIFF") && Input.spells(head, 8, "WEBP");
    }

    static Size size(byte[] head) {
        Input input = new Input(FORMAT, head, ByteOrder.LITTLE_ENDIAN).skip(FIRST_CHUNK);
        return size(input.text(4), input.skip(Integer.BYTES));
    }

    private static Size size(String chunk, Input data) {
        if (chunk.equals("VP8X")) {
            return Size.checked(u24(data.skip(4)) + 1, u24(data) + 1);
        } else if (chunk.equals("VP8L")) {
            int sides = data.skip(1).i32();
            return Size.checked((sides & SIDE_MASK) + 1, (sides >> SIDE_BITS & SIDE_MASK) + 1);
        }
        return Size.checked(data.skip(6).u16() & SIDE_MASK, data.u16() & SIDE_MASK);
    }

    private static int u24(Input input) {
        return input.u16() | input.u8() << Short.SIZE;
    }

    static Artwork read(byte[] file) {
        Size size = size(file);
        Input riff = new Input(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(4);
        Input chunks = riff.part(riff.u32()).skip(4);
        byte[] plain = file.clone();
        boolean extended = Input.spells(file, FIRST_CHUNK, "VP8X");
        if (extended) {
            plain[FIRST_DATA] = (byte) (plain[FIRST_DATA] & ~HAS_PROFILE);
        }
        if (!extended || (file[FIRST_DATA] & IS_ANIMATED) == 0) {
            return Artwork.still(decode(plain, size));
        }
        while (!chunks.text(4).equals("ANMF")) {
            chunks.skip(chunks.u32() + 1 & ~1);
        }
        Input frame = chunks.part(chunks.u32());
        int x = 2 * u24(frame);
        int y = 2 * u24(frame);
        Image image = new Image(size);
        image.paste(decode(plain, Size.checked(u24(frame) + 1, u24(frame) + 1)), x, y);
        return Artwork.still(
                image,
                new Note(
                        "only the first frame of an animated WebP file is baked",
                        "for all frames, use Aseprite, GIF or a sheet"));
    }

    private static Image decode(byte[] file, Size size) {
        Java2d.withoutDisplay();
        try (ImageInputStream stream = new Padded(file)) {
            ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
            reader.setInput(stream);
            BufferedImage decoded = reader.read(0);
            reader.dispose();
            return Java2d.image(decoded, size);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw Input.damaged(FORMAT, "its pixels cannot be decoded");
        }
    }

    /**
     * The decoder reads a few bytes ahead. At the end of its input it makes up zeros, at the cost of an exception for
     * each read, and may go on for minutes. So it gets room to read ahead, and beyond that a failure that it cannot
     * ignore.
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
