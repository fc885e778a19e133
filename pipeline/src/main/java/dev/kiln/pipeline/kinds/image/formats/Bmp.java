package dev.kiln.pipeline.kinds.image.formats;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * BMP files. The decoder is our own because the libraries get common files wrong. ImageIO drops the alpha of plain
 * 32-bit files and of masked 16-bit ones, and refuses 2 bits a pixel. stb_image lacks the run-length forms, refuses the
 * channel masks that Photoshop and GIMP write, and takes the colours that a short palette lacks from uninitialised
 * memory.
 */
final class Bmp {
    static final String SIGNATURE = "BM";

    private static final String FORMAT = "BMP";
    private static final int DATA_OFFSET = 10;
    private static final int FILE_HEADER_SIZE = 14;
    private static final int OS2_HEADER_SIZE = 12;
    private static final int SHORT_HEADER_SIZE = 16;
    private static final int ALPHA_HEADER_SIZE = 56;
    private static final Set<Integer> DEPTHS = Set.of(1, 2, 4, 8, 16, 24, 32);

    /** The masks lie here whether they are part of the header or follow it. */
    private static final int MASKS_OFFSET = 54;

    private static final int PLAIN = 0;
    private static final int RLE8 = 1;
    private static final int RLE4 = 2;
    private static final int MASKED = 3;
    private static final int MASKED_WITH_ALPHA = 6;
    private static final int END_OF_ROW = 0;
    private static final int END_OF_IMAGE = 1;
    private static final int MOVE = 2;

    /** Two bytes give at most 255 pixels, and only a file that leaves out most of its picture is shorter. */
    private static final long MOST_PIXELS_PER_BYTE = 1 << 14;

    private Bmp() {}

    private record Header(long dataStart, long length, Size size, boolean topDown, int depth, int compression) {
        static Header of(byte[] head) {
            ByteReader input = new ByteReader(FORMAT, head, ByteOrder.LITTLE_ENDIAN).skip(DATA_OFFSET);
            long dataStart = input.u32();
            long length = input.u32();
            long width = length == OS2_HEADER_SIZE ? input.u16() : input.i32();
            long height = length == OS2_HEADER_SIZE ? input.u16() : input.i32();
            return new Header(
                    dataStart,
                    length,
                    Size.checked(width, Math.abs(height)),
                    height < 0,
                    input.skip(2).u16(),
                    length <= SHORT_HEADER_SIZE ? PLAIN : input.i32());
        }
    }

    /** The bits of a stored pixel that hold each channel. */
    private record Masks(int red, int green, int blue, int alpha) {
        static Masks of(byte[] file, Header header) {
            if (header.compression() == PLAIN) {
                return header.depth() == Short.SIZE
                        ? new Masks(0x7C00, 0x03E0, 0x001F, 0)
                        : new Masks(0xFF_0000, 0xFF00, 0xFF, header.depth() == Integer.SIZE ? RgbaImage.ALPHA : 0);
            }
            ByteReader input = new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(MASKS_OFFSET);
            boolean hasAlpha = header.length() >= ALPHA_HEADER_SIZE || header.compression() == MASKED_WITH_ALPHA;
            return new Masks(input.i32(), input.i32(), input.i32(), hasAlpha ? input.i32() : 0);
        }

        int pixel(int stored) {
            return RgbaImage.pixel(
                    channel(stored, red),
                    channel(stored, green),
                    channel(stored, blue),
                    alpha == 0 ? 0xFF : channel(stored, alpha));
        }

        private static int channel(int stored, int mask) {
            long full = Integer.toUnsignedLong(mask);
            return mask == 0 ? 0 : (int) (((stored & full) * 0xFF + full / 2) / full);
        }
    }

    static Size size(byte[] head) {
        return Header.of(head).size();
    }

    static int bitsPerSample(byte[] head) {
        Header header = Header.of(head);
        if (header.compression() != MASKED && header.compression() != MASKED_WITH_ALPHA) {
            return Byte.SIZE;
        }
        Masks masks = Masks.of(head, header);
        return IntStream.of(masks.red(), masks.green(), masks.blue(), masks.alpha())
                .map(Integer::bitCount)
                .reduce(0, Math::max);
    }

    static RgbaImage decode(byte[] file) {
        Header header = Header.of(file);
        int compression = header.compression();
        ByteReader data =
                new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(FILE_HEADER_SIZE + header.length());
        int[] colours = colours(data.part(header.dataStart() - data.position()), header);
        ByteReader.checkLength(FORMAT, file, header.size(), MOST_PIXELS_PER_BYTE);
        if (compression == RLE8 || compression == RLE4) {
            return expand(data, colours, header.size(), compression == RLE4);
        }
        boolean masked = (compression == MASKED || compression == MASKED_WITH_ALPHA) && header.depth() > Byte.SIZE;
        if (compression != PLAIN && !masked || !DEPTHS.contains(header.depth())) {
            throw new BakeException(
                    "this BMP file has " + header.depth() + " bits a pixel in compression " + compression
                            + ", which Kiln does not read",
                    "save it with no compression, or as a PNG");
        }
        RgbaImage image =
                rows(data, header, header.depth() > Byte.SIZE ? Masks.of(file, header)::pixel : i -> colours[i]);
        if (!masked) {
            image.ignoreUnusedAlpha();
        }
        return image;
    }

    private static int[] colours(ByteReader palette, Header header) {
        int entrySize = header.length() == OS2_HEADER_SIZE ? 3 : 4;
        int[] colours = new int[256];
        Arrays.fill(colours, RgbaImage.ALPHA);
        for (int i = 0; i < colours.length && palette.remaining() >= entrySize; i++) {
            ByteReader entry = palette.part(entrySize);
            colours[i] |= entry.u8() << 16 | entry.u8() << 8 | entry.u8();
        }
        return colours;
    }

    private static RgbaImage rows(ByteReader data, Header header, IntUnaryOperator pixelOf) {
        Size size = header.size();
        int depth = header.depth();
        int rowBytes = (size.width() * depth + 7) / Byte.SIZE;
        int stride = rowBytes + 3 & ~3; // Some programs leave the last row unpadded.
        ByteBuffer rows = data.bytes((long) stride * (size.height() - 1) + rowBytes);
        RgbaImage image = new RgbaImage(size);
        for (int row = 0; row < size.height(); row++) {
            int y = header.topDown() ? row : size.height() - 1 - row;
            for (int x = 0; x < size.width(); x++) {
                int at = row * stride + x * depth / Byte.SIZE;
                int stored =
                        switch (depth) {
                            case Integer.SIZE -> rows.getInt(at);
                            case 24 -> rows.getChar(at) | (rows.get(at + 2) & 0xFF) << Short.SIZE;
                            case Short.SIZE -> rows.getChar(at);
                            default -> rows.get(at) >> Byte.SIZE - depth - x * depth % Byte.SIZE & (1 << depth) - 1;
                        };
                image.set(x, y, pixelOf.applyAsInt(stored));
            }
        }
        return image;
    }

    private static RgbaImage expand(ByteReader data, int[] colours, Size size, boolean nibbles) {
        RgbaImage image = new RgbaImage(size);
        Arrays.fill(image.pixels(), colours[0]);
        long x = 0;
        for (int y = size.height() - 1; y > 0 || y == 0 && x < size.width(); ) {
            int count = data.u8();
            int value = data.u8();
            boolean literal = count == 0;
            if (literal && value == END_OF_IMAGE) {
                break;
            } else if (literal && value == END_OF_ROW) {
                x = 0;
                y--;
            } else if (literal && value == MOVE) {
                x += data.u8();
                y -= data.u8();
            } else {
                count = literal ? value : count;
                ByteReader run = data.part(literal ? (nibbles ? (count + 1) / 2 : count) + 1 & ~1 : 0);
                for (int i = 0; i < count; i++, x++) {
                    value = literal && (!nibbles || i % 2 == 0) ? run.u8() : value;
                    if (x < size.width()) {
                        image.set((int) x, y, colours[!nibbles ? value : i % 2 == 0 ? value >> 4 : value & 0xF]);
                    }
                }
            }
        }
        return image;
    }
}
