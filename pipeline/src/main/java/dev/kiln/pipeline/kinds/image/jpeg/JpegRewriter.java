package dev.kiln.pipeline.kinds.image.jpeg;

import static dev.kiln.pipeline.kinds.image.jpeg.Jpeg.*;
import static dev.kiln.pipeline.kinds.image.jpeg.JpegScan.LAST_COEFFICIENT;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.jpeg.JpegFrame.Component;
import dev.kiln.pipeline.kinds.image.jpeg.JpegScan.Band;
import dev.kiln.pipeline.kinds.image.jpeg.JpegScan.Channel;
import java.io.ByteArrayOutputStream;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;

/**
 * Writes a JPEG file again in the strict form that stb_image needs, and refuses one that lacks a part of its picture.
 *
 * <p>stb_image stops at flaws that cost no pixel, and paints grey where data is missing. ImageIO would tell the two
 * apart, but it is another libjpeg in each vendor's JDK, and a pack must have the same bytes on all of them.
 */
final class JpegRewriter {
    private static final int QUANTIZATION_TABLES = 0xDB;
    private static final int RESTART_INTERVAL = 0xDD;
    private static final int APP0 = 0xE0;
    private static final int APP14 = 0xEE;
    private static final int AC_TABLE = 0x10;
    private static final int CMYK_COMPONENTS = 4;

    /** More than there are bits in the coefficients of four components. */
    private static final int MOST_SCANS = 4096;

    /** Says that four components are CMYK, which stb_image would otherwise take for colour and alpha. */
    private static final byte[] PLAIN_CMYK = {'A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, 0};

    /** The tables of T.81, annex K, which webcams and Motion JPEG leave out of their frames. */
    private static final byte[] USUAL_HUFFMAN_TABLES = usualHuffmanTables();

    private final JpegFrame frame;
    private final JpegBits bits;
    private final ByteArrayOutputStream out;
    private final Map<Integer, char[]> huffmanTables = new HashMap<>();
    private final BitSet quantizationTables = new BitSet();

    // By component: whether its blocks have been begun, the coefficients that have all their bits, and those of each
    // block that are not zero.
    private final BitSet begun = new BitSet();
    private final long[] finished;
    private final long[][] nonzero;

    private int restartInterval;

    JpegRewriter(byte[] file, JpegFrame frame) {
        this.frame = frame;
        bits = new JpegBits(file);
        out = new ByteArrayOutputStream(file.length + 2 * USUAL_HUFFMAN_TABLES.length);
        finished = new long[frame.components().size()];
        nonzero = frame.components().stream()
                .map(component -> new long[frame.progressive() ? frame.blocks(component) : 0])
                .toArray(long[][]::new);
    }

    /**
     * Rewrites the file. Anything after the picture's last bit is ignored, so a complete picture needs no end marker.
     */
    byte[] rewrite(List<Segment> segments) {
        long scans = segments.stream()
                .filter(segment -> segment.marker() == START_OF_SCAN)
                .count();
        if (scans > MOST_SCANS) {
            throw new BakeException(
                    "this JPEG file has " + scans + " scans, and the limit is " + MOST_SCANS,
                    "save it again as a baseline JPEG, or as a PNG");
        }
        write(START_OF_IMAGE);
        if (finished.length == CMYK_COMPONENTS) {
            write(APP14, PLAIN_CMYK); // If the file has its own segment, that comes later and overrides this one.
        }
        add(new Segment(HUFFMAN_TABLES, USUAL_HUFFMAN_TABLES, 0));
        writeFrame();
        for (int i = 0; !Arrays.stream(finished).allMatch(coefficients -> coefficients == -1); i++) {
            if (i == segments.size()) {
                throw ByteReader.damaged(FORMAT, "it is cut off");
            } else if (segments.get(i).marker() == END_OF_IMAGE) {
                break;
            }
            add(segments.get(i));
        }
        if (begun.cardinality() < finished.length) {
            throw ByteReader.damaged(FORMAT, "a colour component has no data");
        }
        write(END_OF_IMAGE);
        return out.toByteArray();
    }

    private void writeFrame() {
        ByteArrayOutputStream header = new ByteArrayOutputStream();
        int width = frame.size().width();
        int height = frame.size().height();
        put(header, Byte.SIZE, height >> 8, height, width >> 8, width, finished.length);
        for (int i = 0; i < finished.length; i++) {
            Component component = frame.components().get(i);
            put(header, id(i), component.across() << 4 | component.down(), component.quantizationTable());
        }
        write(frame.progressive() ? JpegFrame.PROGRESSIVE : JpegFrame.BASELINE, header.toByteArray());
    }

    /** Returns a component's id. Ids can imply the colour model, so they are kept unless an encoder gave one twice. */
    private int id(int index) {
        List<Component> all = frame.components();
        return all.stream().map(Component::id).distinct().count() == all.size()
                ? all.get(index).id()
                : index + 1;
    }

    private void add(Segment segment) {
        ByteReader body = new ByteReader(FORMAT, segment.body(), ByteOrder.BIG_ENDIAN);
        switch (segment.marker()) {
            case HUFFMAN_TABLES -> {
                while (body.remaining() > 0) {
                    huffmanTables.put(body.u8(), JpegBits.lookup(body));
                }
            }
            case QUANTIZATION_TABLES -> {
                while (body.remaining() > 0) {
                    int table = body.u8();
                    quantizationTables.set(table & 0xF);
                    body.skip((LAST_COEFFICIENT + 1) * (table >> 4 == 0 ? Byte.BYTES : Short.BYTES));
                }
            }
            case RESTART_INTERVAL -> restartInterval = body.u16();
            case APP0, APP14 -> {} // These tell the colour model.
            case START_OF_SCAN -> {
                bits.open(segment.end());
                addScan(body);
                return;
            }
            default -> {
                return;
            }
        }
        write(segment.marker(), segment.body());
    }

    private void addScan(ByteReader header) {
        int count = header.u8();
        ByteReader selectors = header.part(2L * count);
        // A sequential scan has no use for these three, and some phones leave them zero.
        int first = frame.progressive() ? header.u8() : 0;
        int last = frame.progressive() ? header.u8() : LAST_COEFFICIENT;
        int approximation = frame.progressive() ? header.u8() : 0;
        if (count == 0 || first > last || last > LAST_COEFFICIENT || first > 0 && count > 1) {
            throw header.damaged("the header of a scan makes no sense");
        }
        Band band = new Band(first, last, approximation >> 4 != 0);

        ByteArrayOutputStream strict = new ByteArrayOutputStream();
        strict.write(count);
        BitSet taken = new BitSet();
        List<Channel> channels = new ArrayList<>();
        while (channels.size() < count) {
            int index = take(selectors.u8(), taken);
            int tables = selectors.u8();
            channels.add(channel(index, tables, band));
            finished[index] |= (approximation & 0xF) == 0 ? band.from(first) : 0;
            put(strict, id(index), tables);
        }
        put(strict, first, last, approximation);
        write(START_OF_SCAN, strict.toByteArray());
        new JpegScan(frame, channels, band, bits).copyTo(out, restartInterval);
    }

    private int take(int id, BitSet taken) {
        for (int index = 0; index < finished.length; index++) {
            if (frame.components().get(index).id() == id && !taken.get(index)) {
                taken.set(index);
                return index;
            }
        }
        throw ByteReader.damaged(FORMAT, "a scan names a colour component that the picture does not have");
    }

    private Channel channel(int index, int tables, Band band) {
        Component component = frame.components().get(index);
        boolean begins = band.first() == 0 && !band.refines();
        if (!quantizationTables.get(component.quantizationTable())) {
            throw ByteReader.damaged(FORMAT, "a quantization table is missing");
        } else if (begins == begun.get(index)) {
            throw ByteReader.damaged(FORMAT, "a scan is missing, or is there twice");
        }
        begun.set(index);
        return new Channel(
                component,
                huffmanTable(begins ? tables >> 4 : 0),
                huffmanTable(AC_TABLE | (band.last() > 0 ? tables & 0xF : 0)),
                nonzero[index]);
    }

    private char[] huffmanTable(int id) {
        char[] lookup = huffmanTables.get(id);
        if (lookup == null) {
            throw ByteReader.damaged(FORMAT, "a Huffman table is missing");
        }
        return lookup;
    }

    private void write(int marker) {
        put(out, MARK, marker);
    }

    private void write(int marker, byte[] body) {
        int length = body.length + Short.BYTES;
        put(out, MARK, marker, length >> 8, length);
        out.writeBytes(body);
    }

    private static void put(ByteArrayOutputStream out, int... bytes) {
        Arrays.stream(bytes).forEach(out::write);
    }

    private static byte[] usualHuffmanTables() {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        define(body, 0, JPEGHuffmanTable.StdDCLuminance);
        define(body, 1, JPEGHuffmanTable.StdDCChrominance);
        define(body, AC_TABLE, JPEGHuffmanTable.StdACLuminance);
        define(body, AC_TABLE | 1, JPEGHuffmanTable.StdACChrominance);
        return body.toByteArray();
    }

    private static void define(ByteArrayOutputStream body, int id, JPEGHuffmanTable table) {
        body.write(id);
        for (short count : Arrays.copyOf(table.getLengths(), JpegBits.LONGEST_CODE)) {
            body.write(count);
        }
        for (short symbol : table.getValues()) {
            body.write(symbol);
        }
    }
}
