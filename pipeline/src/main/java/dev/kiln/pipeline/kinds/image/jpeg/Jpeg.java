package dev.kiln.pipeline.kinds.image.jpeg;

import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.Stb;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** JPEG files, turned upright as their EXIF data says. The pixels come from stb_image, which applies no profile. */
public final class Jpeg {
    public static final String SIGNATURE = "\u00FF\u00D8\u00FF";
    static final String FORMAT = "JPEG";

    static final int MARK = 0xFF;
    static final int HUFFMAN_TABLES = 0xC4;
    static final int FIRST_RESTART = 0xD0;
    static final int START_OF_IMAGE = 0xD8;
    static final int END_OF_IMAGE = 0xD9;
    static final int START_OF_SCAN = 0xDA;

    private static final int APP1 = 0xE1;
    private static final int ORIENTATION_TAG = 0x0112;
    private static final int TIFF_ENTRY_SIZE = 12;

    /** Each block of 8 x 8 pixels takes at least a bit. */
    private static final long MOST_PIXELS_PER_BYTE = 64 * Byte.SIZE;

    /** @param end where it ends in the file, and so where a scan's coded data starts */
    record Segment(int marker, byte[] body, int end) {}

    private final byte[] file;
    private final List<Segment> segments;
    private final JpegFrame frame;
    private final int orientation;

    public Jpeg(byte[] file) {
        this.file = file;
        segments = segments(file);
        Segment header = segments.stream()
                .filter(segment -> segment.marker() < FIRST_RESTART && segment.marker() != HUFFMAN_TABLES)
                .findFirst()
                .orElseThrow(() -> ByteReader.damaged(FORMAT, "it is cut off, or holds no picture"));
        frame = JpegFrame.read(header.marker(), new ByteReader(FORMAT, header.body(), ByteOrder.BIG_ENDIAN));
        orientation = segments.stream()
                .filter(segment -> segment.marker() == APP1 && ByteReader.spells(segment.body(), 0, "Exif\0\0"))
                .findFirst()
                .map(segment -> orientation(ByteBuffer.wrap(segment.body())))
                .orElse(1);
    }

    static boolean isRestart(int marker) {
        return marker >= FIRST_RESTART && marker < START_OF_IMAGE;
    }

    /** The whole segments up to the end marker. Coded data and junk between them are passed over. */
    private static List<Segment> segments(byte[] file) {
        List<Segment> segments = new ArrayList<>();
        ByteBuffer bytes = ByteBuffer.wrap(file);
        for (int at = 0; at + 1 < file.length; at++) {
            int marker = file[at] == (byte) MARK ? file[at + 1] & 0xFF : 0;
            if (marker == END_OF_IMAGE) {
                segments.add(new Segment(marker, new byte[0], at + 2));
                break;
            } else if (marker < JpegFrame.BASELINE || marker == MARK || marker == START_OF_IMAGE || isRestart(marker)) {
                continue;
            }
            int start = at + 2 * Short.BYTES;
            int end = start > file.length ? start : start + Math.max(0, bytes.getChar(at + 2) - Short.BYTES);
            if (end > file.length) {
                break;
            }
            segments.add(new Segment(marker, Arrays.copyOfRange(file, start, end), end));
            at = end - 1;
        }
        return segments;
    }

    /** Reads the orientation, from 1 to 8. Programs write all sorts of EXIF data, so an invalid value counts as 1. */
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

    public Size size() {
        Size size = frame.size();
        return isOnItsSide() ? new Size(size.height(), size.width()) : size;
    }

    public Artwork read() {
        ByteReader.checkLength(FORMAT, file, frame.size(), MOST_PIXELS_PER_BYTE);
        return Artwork.still(size(), this::decode);
    }

    private RgbaImage decode() {
        RgbaImage image = Stb.decode(FORMAT, new JpegRewriter(file, frame).rewrite(segments), frame.size());
        boolean horizontally = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
        boolean vertically = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
        return orientation <= 1 ? image : image.flipped(isOnItsSide(), horizontally, vertically);
    }

    private boolean isOnItsSide() {
        return orientation >= 5;
    }
}
