package dev.kiln.pipeline.kinds.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * GIF files with all their frames, put together as a browser does. (stb_image reads outside its memory for a frame that
 * asks for the previous one to be restored.)
 */
final class Gif {
    static final String SIGNATURE = "GIF8";

    private static final String FORMAT = "GIF";
    private static final int SIGNATURE_SIZE = 6;
    private static final int EXTENSION = 0x21;
    private static final int PICTURE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int CONTROL = 0xF9;
    private static final int HAS_PALETTE = 0x80;
    private static final int INTERLACED = 0x40;
    private static final int DISPOSE_BY_CLEARING = 2;
    private static final int DISPOSE_BY_RESTORING = 3;
    private static final int MOST_CODE_BITS = 12;
    private static final int[][] INTERLACED_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    private static final int[][] ONE_PASS = {{0, 1}};

    /** A code of 12 bits gives under 4,096 pixels. The rest is room for frames that leave much of the image empty. */
    private static final long MOST_PIXELS_PER_BYTE = 1 << 15;

    private record Control(int disposal, int milliseconds, int transparent) {
        static final Control NONE = new Control(0, Artwork.USUAL_MILLISECONDS, -1);
    }

    private record Picture(Area area, boolean interlaced, int[] palette, Control control, int bits, byte[] codes) {}

    private final Size size;
    private final List<Picture> pictures = new ArrayList<>();
    private @Nullable Image canvas;
    private int drawn;

    private Gif(byte[] file) {
        Input input = new Input(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(SIGNATURE_SIZE);
        Area screen = new Area(0, 0, input.u16(), input.u16());
        int flags = input.u8();
        int[] shared = palette(input.skip(2), flags, new int[0]);
        Control control = Control.NONE;
        for (int block; (pictures.isEmpty() || input.remaining() > 0) && (block = input.u8()) != TRAILER; ) {
            if (block == EXTENSION) {
                int label = input.u8();
                Input data = new Input(FORMAT, joinedBlocks(input), ByteOrder.LITTLE_ENDIAN);
                control = label == CONTROL ? control(data) : control;
            } else if (block == PICTURE) {
                Area area = new Area(input.u16(), input.u16(), input.u16(), input.u16());
                flags = input.u8();
                int[] palette = palette(input, flags, shared);
                pictures.add(new Picture(
                        area, (flags & INTERLACED) != 0, palette, control, input.u8(), joinedBlocks(input)));
                control = Control.NONE;
            }
        }
        // Some encoders state too small a screen, or none. It grows to hold the first frame, and clips the others.
        Area first = pictures.isEmpty() ? screen : pictures.get(0).area();
        size = Size.checked(
                Math.max(screen.width(), first.x() + first.width()),
                Math.max(screen.height(), first.y() + first.height()));
        Artwork.checkFrames(size, pictures.size());
        Input.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
    }

    static Size size(byte[] file) {
        return new Gif(file).size;
    }

    static Artwork read(byte[] file) {
        Gif gif = new Gif(file);
        List<Integer> durations =
                gif.pictures.stream().map(each -> each.control().milliseconds()).toList();
        return new Artwork(gif.size, durations, gif::frame, List.of(), List.of(), List.of());
    }

    private static Control control(Input data) {
        int flags = data.u8();
        int hundredths = data.u16();
        // Browsers slow down frames of 10 ms and less, and files count on it.
        int milliseconds =
                hundredths <= 1 ? Artwork.USUAL_MILLISECONDS : Math.min(10 * hundredths, Character.MAX_VALUE);
        return new Control(flags >> 2 & 7, milliseconds, (flags & 1) != 0 ? data.u8() : -1);
    }

    private static int[] palette(Input input, int flags, int[] otherwise) {
        if ((flags & HAS_PALETTE) == 0) {
            return otherwise;
        }
        int[] colours = new int[2 << (flags & 7)];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = Image.pixel(input.u8(), input.u8(), input.u8(), 0xFF);
        }
        return colours;
    }

    private static byte[] joinedBlocks(Input input) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int length; (length = input.u8()) > 0; ) {
            byte[] block = new byte[length];
            input.bytes(length).get(block);
            joined.writeBytes(block);
        }
        return joined.toByteArray();
    }

    /** Each frame is drawn over the last, so going back means starting again. */
    private Image frame(int index) {
        if (canvas == null || index < drawn) {
            canvas = new Image(size);
            drawn = 0;
        }
        while (true) {
            Picture picture = pictures.get(drawn++);
            Area area = picture.area();
            Image frame = canvas.copy();
            draw(picture, frame);
            if (picture.control().disposal() != DISPOSE_BY_RESTORING) {
                canvas.paste(frame, 0, 0);
            }
            if (picture.control().disposal() == DISPOSE_BY_CLEARING) {
                Image clear = new Image(Math.min(area.width(), size.width()), Math.min(area.height(), size.height()));
                canvas.paste(clear, area.x(), area.y());
            }
            if (drawn > index) {
                return frame;
            }
        }
    }

    private static void draw(Picture picture, Image frame) {
        Area area = picture.area();
        long count = (long) area.width() * area.height();
        if (count > Math.min(Artwork.MOST_PIXELS, (long) picture.codes().length << MOST_CODE_BITS)) {
            throw Input.damaged(FORMAT, "it is too short for a frame of " + area.width() + " x " + area.height());
        }
        byte[] indices = expand(picture.codes(), picture.bits(), (int) count);
        int from = 0;
        for (int[] pass : picture.interlaced() ? INTERLACED_PASSES : ONE_PASS) {
            for (int y = area.y() + pass[0]; y < area.y() + area.height(); y += pass[1]) {
                for (int x = area.x(); x < area.x() + area.width(); x++) {
                    int index = indices[from++] & 0xFF;
                    if (index != picture.control().transparent() && x < frame.width() && y < frame.height()) {
                        frame.set(x, y, index < picture.palette().length ? picture.palette()[index] : Image.ALPHA);
                    }
                }
            }
        }
    }

    /** Undoes LZW. Every string of its table has been written before, so an entry is a place in the output. */
    private static byte[] expand(byte[] codes, int rootBits, int count) {
        if (rootBits < 1 || rootBits > Byte.SIZE) {
            throw Input.damaged(FORMAT, "its codes start at " + rootBits + " bits");
        }
        byte[] output = new byte[count];
        int[] starts = new int[1 << MOST_CODE_BITS];
        int[] lengths = new int[1 << MOST_CODE_BITS];
        int clear = 1 << rootBits;
        int last = clear + 1;
        long bit = 0;
        for (int at = 0; at < count; ) {
            int bits = Math.min(MOST_CODE_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(last));
            int code = code(codes, bit, bits);
            bit += bits;
            if (code == clear) {
                last = clear + 1;
                continue;
            } else if (code == clear + 1 || code > last) {
                throw Input.damaged(FORMAT, "a frame's pixels end early");
            }
            int length = code < clear ? 1 : lengths[code];
            for (int i = 0; i < length && at + i < count; i++) {
                output[at + i] = code < clear ? (byte) code : output[starts[code] + i];
            }
            if (last + 1 < starts.length) {
                starts[++last] = at;
                lengths[last] = length + 1;
            }
            at += length;
        }
        return output;
    }

    private static int code(byte[] codes, long bit, int bits) {
        if (bit + bits > (long) codes.length * Byte.SIZE) {
            throw Input.damaged(FORMAT, "a frame's pixels end early");
        }
        int window = 0;
        for (int i = (int) ((bit + bits - 1) / Byte.SIZE); i >= bit / Byte.SIZE; i--) {
            window = window << Byte.SIZE | codes[i] & 0xFF;
        }
        return window >> bit % Byte.SIZE & (1 << bits) - 1;
    }
}
