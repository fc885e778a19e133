package dev.kiln.pipeline.image;

import java.nio.ByteOrder;
import java.util.Arrays;

/** BMP files. The pixels come from stb_image, except in the run-length forms, which it lacks. */
final class Bmp {
    static final String SIGNATURE = "BM";

    private static final String FORMAT = "BMP";
    private static final int DATA_OFFSET = 10;
    private static final int FILE_HEADER_SIZE = 14;
    private static final int OS2_HEADER_SIZE = 12;
    private static final int RLE8 = 1;
    private static final int RLE4 = 2;
    private static final int END_OF_ROW = 0;
    private static final int END_OF_IMAGE = 1;
    private static final int MOVE = 2;

    /** Two bytes give at most 255 pixels, and only a file that leaves out most of its picture is shorter. */
    private static final long MOST_PIXELS_PER_BYTE = 1 << 14;

    private Bmp() {}

    private record Header(long dataStart, long paletteStart, Size size, int depth, int compression) {
        static Header of(byte[] head) {
            Input input = new Input(FORMAT, head, ByteOrder.LITTLE_ENDIAN).skip(DATA_OFFSET);
            long dataStart = input.u32();
            long length = input.u32();
            boolean old = length == OS2_HEADER_SIZE;
            Size size = old
                    ? Size.checked(input.u16(), input.u16())
                    : Size.checked(input.i32(), Math.abs((long) input.i32()));
            return new Header(
                    dataStart, FILE_HEADER_SIZE + length, size, input.skip(2).u16(), old ? 0 : input.i32());
        }
    }

    static Size size(byte[] head) {
        return Header.of(head).size();
    }

    static Image decode(byte[] file) {
        Header header = Header.of(file);
        Size size = header.size();
        Input data = new Input(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(header.paletteStart());
        Input palette = data.part(header.dataStart() - header.paletteStart());
        Input.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
        if (header.compression() == RLE8 || header.compression() == RLE4) {
            return expand(data, colours(palette), size, header.compression() == RLE4);
        }
        long rowBytes = ((long) size.width() * header.depth() + 7) / Byte.SIZE;
        data.skip((rowBytes + 3 & ~3) * (size.height() - 1) + rowBytes); // Rows are padded to four bytes.
        return Stb.decode(FORMAT, file, size);
    }

    private static int[] colours(Input palette) {
        int[] colours = new int[256];
        for (int i = 0; i < colours.length; i++) {
            int blueGreenRed = palette.remaining() < Integer.BYTES ? 0 : palette.i32();
            colours[i] = Integer.reverseBytes(blueGreenRed) >>> 8 | Image.ALPHA;
        }
        return colours;
    }

    private static Image expand(Input data, int[] colours, Size size, boolean nibbles) {
        Image image = new Image(size);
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
                Input run = data.part(literal ? (nibbles ? (count + 1) / 2 : count) + 1 & ~1 : 0);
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
