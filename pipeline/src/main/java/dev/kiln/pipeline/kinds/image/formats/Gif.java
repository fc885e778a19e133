package dev.kiln.pipeline.kinds.image.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.Compositor;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Disposal;
import dev.kiln.pipeline.kinds.image.decode.Compositor.Frame;
import dev.kiln.pipeline.kinds.image.decode.Java2d;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Reads GIF files. ImageIO decompresses each frame, which it gets as a plain file of its own. Given the whole file, it
 * would mix up the rows of an interlaced frame that has fewer than five, and end an animation at a stray zero.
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
    private static final int LARGEST_PALETTE = 7;
    private static final int LONGEST_BLOCK = 255;
    private static final int ROOM_FOR_HEADERS = 1024;
    private static final int INTERLACED = 0x40;
    private static final int DISPOSE_BY_CLEARING = 2;
    private static final int DISPOSE_BY_RESTORING = 3;
    private static final int MOST_CODE_BITS = 12;
    private static final int[][] INTERLACED_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
    private static final int[][] ONE_PASS = {{0, 1}};

    /** A code of 12 bits gives under 4,096 pixels. The rest is room for frames that leave much of the image empty. */
    private static final long MOST_PIXELS_PER_BYTE = 1 << 15;

    private record Control(Disposal disposal, int milliseconds, int transparent) {
        static final Control NONE = new Control(Disposal.KEEP, 0, -1);
    }

    private record Picture(Area area, boolean interlaced, int[] palette, Control control, int bits, byte[] codes) {}

    private final Size size;
    private final List<Picture> pictures = new ArrayList<>();

    private Gif(byte[] file) {
        ByteReader input = new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN).skip(SIGNATURE_SIZE);
        Area screen = new Area(0, 0, input.u16(), input.u16());
        int flags = input.u8();
        int[] shared = palette(input.skip(2), flags, new int[0]);
        Control control = Control.NONE;
        for (int block; (pictures.isEmpty() || input.remaining() > 0) && (block = input.u8()) != TRAILER; ) {
            if (block == EXTENSION) {
                int label = input.u8();
                ByteReader data = new ByteReader(FORMAT, joinedBlocks(input), ByteOrder.LITTLE_ENDIAN);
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
        ByteReader.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
    }

    static Size size(byte[] file) {
        return new Gif(file).size;
    }

    static Artwork read(byte[] file) {
        Gif gif = new Gif(file);
        return Compositor.animation(
                gif.size, gif.pictures.stream().map(Gif::frame).toList());
    }

    private static Frame frame(Picture picture) {
        Area area = picture.area();
        Control control = picture.control();
        return new Frame(area.x(), area.y(), control.milliseconds(), true, control.disposal(), () -> decode(picture));
    }

    private static Control control(ByteReader data) {
        int flags = data.u8();
        Disposal disposal =
                switch (flags >> 2 & 7) {
                    case DISPOSE_BY_CLEARING -> Disposal.CLEAR;
                    case DISPOSE_BY_RESTORING -> Disposal.RESTORE;
                    default -> Disposal.KEEP;
                };
        return new Control(disposal, 10 * data.u16(), (flags & 1) != 0 ? data.u8() : -1);
    }

    private static int[] palette(ByteReader input, int flags, int[] otherwise) {
        if ((flags & HAS_PALETTE) == 0) {
            return otherwise;
        }
        int[] colours = new int[2 << (flags & 7)];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = RgbaImage.pixel(input.u8(), input.u8(), input.u8(), 0xFF);
        }
        return colours;
    }

    private static byte[] joinedBlocks(ByteReader input) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int length; (length = input.u8()) > 0; ) {
            byte[] block = new byte[length];
            input.bytes(length).get(block);
            joined.writeBytes(block);
        }
        return joined.toByteArray();
    }

    private static RgbaImage decode(Picture picture) {
        Area area = picture.area();
        long count = (long) area.width() * area.height();
        if (count > Math.min(Artwork.MOST_PIXELS, (long) picture.codes().length << MOST_CODE_BITS)) {
            throw ByteReader.damaged(FORMAT, "it is too short for a frame of " + area.width() + " x " + area.height());
        }
        RgbaImage image = new RgbaImage(area.width(), area.height());
        byte[] indices = count == 0 ? new byte[0] : expand(alone(picture));
        int from = 0;
        for (int[] pass : picture.interlaced() ? INTERLACED_PASSES : ONE_PASS) {
            for (int y = pass[0]; y < area.height(); y += pass[1]) {
                for (int x = 0; x < area.width(); x++) {
                    int index = indices[from++] & 0xFF;
                    if (index != picture.control().transparent()) {
                        image.set(x, y, index < picture.palette().length ? picture.palette()[index] : RgbaImage.ALPHA);
                    }
                }
            }
        }
        return image;
    }

    /**
     * Wraps one frame as a non-interlaced file. Its palette has 256 black entries, so that each pixel decodes to one
     * byte.
     */
    private static byte[] alone(Picture picture) {
        byte[] codes = picture.codes();
        char width = (char) picture.area().width();
        char height = (char) picture.area().height();
        ByteBuffer file = ByteBuffer.allocate(codes.length + codes.length / LONGEST_BLOCK + ROOM_FOR_HEADERS)
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put("GIF89a".getBytes(US_ASCII)).putChar(width).putChar(height);
        file.put((byte) (HAS_PALETTE | LARGEST_PALETTE)).putShort((short) 0).put(new byte[3 * 256]);
        file.put((byte) PICTURE).putInt(0).putChar(width).putChar(height).put((byte) 0);
        file.put((byte) picture.bits());
        for (int at = 0; at < codes.length; at += LONGEST_BLOCK) {
            int length = Math.min(LONGEST_BLOCK, codes.length - at);
            file.put((byte) length).put(codes, at, length);
        }
        return file.put((byte) 0).put((byte) TRAILER).array();
    }

    /** Decompresses a frame. ImageIO does not throw on damaged codes: it warns, or stops before the last row. */
    private static byte[] expand(byte[] file) {
        Java2d.withoutDisplay();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        Progress progress = new Progress();
        reader.addIIOReadProgressListener(progress);
        reader.addIIOReadWarningListener((source, warning) -> source.abort());
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(stream);
            DataBuffer indices = reader.read(0).getRaster().getDataBuffer();
            if (progress.percent < 100) {
                throw new EOFException();
            }
            return ((DataBufferByte) indices).getData();
        } catch (IOException | IndexOutOfBoundsException e) {
            throw ByteReader.damaged(FORMAT, "a frame's pixels end early");
        } finally {
            reader.dispose();
        }
    }

    private static final class Progress extends ProgressListenerBase {
        private float percent;

        @Override
        public void imageProgress(ImageReader reader, float done) {
            percent = done;
        }
    }
}
