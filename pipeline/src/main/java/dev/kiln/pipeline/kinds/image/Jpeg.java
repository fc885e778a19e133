package dev.kiln.pipeline.kinds.image;

import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** JPEG files, turned upright as their EXIF data says. The pixels come from stb_image, which applies no profile. */
final class Jpeg {
    static final String SIGNATURE = "\u00FF\u00D8\u00FF";

    private static final String FORMAT = "JPEG";
    private static final int MARK = 0xFF;
    private static final int BASELINE = 0xC0;
    private static final int PROGRESSIVE = 0xC2;
    private static final int HUFFMAN_TABLE = 0xC4;
    private static final int LAST_FRAME_TYPE = 0xCF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int APP1 = 0xE1;
    private static final int APP14 = 0xEE;
    private static final int ORIENTATION_TAG = 0x0112;
    private static final int TIFF_ENTRY_SIZE = 12;
    private static final int CMYK_COMPONENTS = 4;

    /** Each block of 8 x 8 pixels takes at least a bit. */
    private static final long MOST_PIXELS_PER_BYTE = 64 * Byte.SIZE;

    /** Says that four components are CMYK, which stb_image would otherwise take for colour and alpha. */
    private static final byte[] PLAIN_CMYK = {
        (byte) MARK, (byte) APP14, 0, 14, 'A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, 0
    };

    private final byte[] file;
    private @Nullable Size stored;
    private int components;
    private int orientation;
    private boolean statesColourModel;

    /** Walks the file to its end mark. */
    Jpeg(byte[] file) {
        this.file = file;
        Input input = new Input(FORMAT, file, ByteOrder.BIG_ENDIAN);
        for (int marker; (marker = nextMarker(input)) != END_OF_IMAGE; ) {
            int start = input.position() + Short.BYTES;
            Input segment = input.part(input.u16() - Short.BYTES);
            if (marker >= BASELINE && marker <= LAST_FRAME_TYPE && marker != HUFFMAN_TABLE && stored == null) {
                readFrame(marker, segment);
            } else if (marker == APP1 && orientation == 0 && Input.spells(file, start, "Exif\0\0")) {
                orientation = orientation(segment.bytes(segment.remaining()));
            } else if (marker == APP14) {
                statesColourModel |= Input.spells(file, start, "Adobe");
            }
        }
    }

    /** Passes over coded data, in which a mark is followed by zero or a restart, and over the start of the image. */
    private static int nextMarker(Input input) {
        for (int previous = 0, next; ; previous = next) {
            next = input.u8();
            if (previous == MARK && next != MARK && next > 1 && (next < FIRST_RESTART || next >= END_OF_IMAGE)) {
                return next;
            }
        }
    }

    private void readFrame(int marker, Input segment) {
        if (marker > PROGRESSIVE || segment.u8() != Byte.SIZE) {
            throw new BakeException(
                    "this JPEG file is lossless, arithmetic-coded or deeper than 8 bits",
                    "save it as a baseline or progressive JPEG, or as a PNG");
        }
        int height = segment.u16();
        stored = Size.checked(segment.u16(), height);
        components = segment.u8();
    }

    /** The orientation from 1 to 8. Programs leave all sorts of EXIF data behind, so what makes no sense counts as 1. */
    private static int orientation(ByteBuffer exif) {
        try {
            ByteBuffer tiff = exif.position("Exif\0\0".length()).slice();
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + Short.BYTES + i * TIFF_ENTRY_SIZE;
                if (tiff.getChar(entry) == ORIENTATION_TAG) {
                    int value = tiff.getChar(entry + 8);
                    return value >= 1 && value <= 8 ? value : 1;
                }
            }
            return 1;
        } catch (IndexOutOfBoundsException | IllegalArgumentException cutOff) {
            return 1;
        }
    }

    Size size() {
        Size size = storedSize();
        return isOnItsSide() ? new Size(size.height(), size.width()) : size;
    }

    Image decode() {
        Input.checkLength(FORMAT, file, storedSize(), MOST_PIXELS_PER_BYTE);
        byte[] bytes = file;
        if (components == CMYK_COMPONENTS && !statesColourModel) {
            ByteBuffer marked = ByteBuffer.allocate(file.length + PLAIN_CMYK.length);
            bytes = marked.put(file, 0, 2)
                    .put(PLAIN_CMYK)
                    .put(file, 2, file.length - 2)
                    .array();
        }
        Image image = Stb.decode(FORMAT, bytes, storedSize());
        boolean horizontally = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
        boolean vertically = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
        return orientation <= 1 ? image : image.flipped(isOnItsSide(), horizontally, vertically);
    }

    private boolean isOnItsSide() {
        return orientation >= 5;
    }

    private Size storedSize() {
        if (stored == null) {
            throw Input.damaged(FORMAT, "it holds no picture");
        }
        return stored;
    }
}
