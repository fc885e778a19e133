package dev.kiln.pipeline.kinds.image.formats;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.Stb;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;

/** TGA files. The pixels come from stb_image; what the descriptor says of their order and alpha is applied here. */
final class Tga {
    private static final String FORMAT = "TGA";
    private static final int HEADER_SIZE = 18;
    private static final int TYPE_OFFSET = 2;
    private static final int COLOUR = 2;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int RIGHT_TO_LEFT = 0x10;
    private static final int ALPHA_BITS = 0x0F;
    private static final int REPEATED = 0x80;
    private static final Set<Integer> TYPES = Set.of(1, 2, 3, 9, 10, 11);
    private static final Set<Integer> DEPTHS = Set.of(8, 15, 16, 24, 32);

    private Tga() {}

    private record Header(
            int mapType,
            int type,
            int firstColour,
            int colourDepth,
            long dataStart,
            int width,
            int height,
            int depth,
            int descriptor) {
        static Header of(byte[] head) {
            ByteReader input = new ByteReader(FORMAT, head, ByteOrder.LITTLE_ENDIAN);
            int idLength = input.u8();
            int mapType = input.u8();
            int type = input.u8();
            int firstColour = input.u16();
            int colours = input.u16();
            int colourDepth = input.u8();
            int mapBytes = mapType * colours * bytesOf(colourDepth);
            input.skip(4); // The origin on a screen.
            return new Header(
                    mapType,
                    type,
                    firstColour,
                    colourDepth,
                    HEADER_SIZE + idLength + mapBytes,
                    input.u16(),
                    input.u16(),
                    input.u8(),
                    input.u8());
        }
    }

    /** Whether a header is valid for TGA, which has no signature to look for. */
    static boolean isPlausible(byte[] head) {
        if (head.length < HEADER_SIZE) {
            return false;
        }
        Header header = Header.of(head);
        return header.mapType() <= 1 && TYPES.contains(header.type()) && DEPTHS.contains(header.depth());
    }

    static Size size(byte[] head) {
        Header header = Header.of(head);
        return Size.checked(header.width(), header.height());
    }

    static RgbaImage decode(byte[] file) {
        Header header = Header.of(file);
        Size size = size(file);
        requireWhole(
                new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(header.dataStart()), header, size.area());
        boolean statesAlpha = (header.descriptor() & ALPHA_BITS) != 0;
        if (header.mapType() != 0 && (header.firstColour() != 0 || statesAlpha && header.colourDepth() == Short.SIZE)) {
            throw new BakeException(
                    "this TGA file has a palette that starts past 0 or has one bit of alpha, which Kiln does not read",
                    "save it with 24 or 32 bits a pixel, or as a PNG");
        }
        boolean oneBitAlpha = statesAlpha && header.depth() == Short.SIZE && (header.type() & ~RUN_LENGTH) == COLOUR;
        RgbaImage image = Stb.decode(FORMAT, file, size);
        if (oneBitAlpha) {
            applyAttributeBits(file, image);
        }
        if (!statesAlpha || oneBitAlpha) {
            image.ignoreUnusedAlpha();
        }
        return (header.descriptor() & RIGHT_TO_LEFT) == 0 ? image : image.flipped(false, true, false);
    }

    /** Restores the top bit of 16-bit colours, which stb_image drops, by decoding the file again as grey with alpha. */
    private static void applyAttributeBits(byte[] file, RgbaImage image) {
        byte[] asGrey = file.clone();
        asGrey[TYPE_OFFSET] = (byte) (file[TYPE_OFFSET] & RUN_LENGTH | GREY);
        int[] stored = Stb.decode(FORMAT, asGrey, image.size()).pixels();
        int[] pixels = image.pixels();
        Arrays.setAll(pixels, i -> stored[i] < 0 ? pixels[i] : pixels[i] & ~RgbaImage.ALPHA);
    }

    private static void requireWhole(ByteReader data, Header header, long pixels) {
        long pixelBytes = bytesOf(header.depth());
        if ((header.type() & RUN_LENGTH) == 0) {
            data.skip(pixels * pixelBytes);
            return;
        }
        for (long left = pixels; left > 0; ) {
            int packet = data.u8();
            long count = Math.min(left, (packet & ~REPEATED) + 1);
            data.skip((packet & REPEATED) != 0 ? pixelBytes : count * pixelBytes);
            left -= count;
        }
    }

    private static int bytesOf(int bits) {
        return (bits + 7) / Byte.SIZE;
    }
}
