package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.texture.Raster;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Radiance {@code .hdr} files: lines of text, and then pixels of three 8-bit fractions and their exponent. stb_image
 * reads these too, but takes a file that is cut off for whole.
 */
final class Radiance {
    static final String SIGNATURE = "#?";

    private static final String FORMAT = "Radiance";
    private static final Pattern RESOLUTION = Pattern.compile("([-+])Y +(\\d{1,9}) +([-+])X +(\\d{1,9})");
    private static final int PIXEL_BYTES = 4;
    private static final int LONGEST_LITERAL = 128;

    /** A run of 127 pixels takes two bytes in each of four planes. */
    private static final int MOST_PIXELS_PER_BYTE = 16;

    /** The exponent's bias, and the bits of a fraction. */
    private static final int BIAS = 128 + 8;

    private Radiance() {}

    static Raster read(byte[] file) {
        ByteReader input = new ByteReader(FORMAT, file, ByteOrder.BIG_ENDIAN);
        for (String line = line(input); !line.isEmpty(); line = line(input)) {
            if (line.startsWith("FORMAT=") && !line.endsWith("32-bit_rle_rgbe")) {
                throw new BakeException("this Radiance file does not hold RGB", "save it as RGBE, and not XYZE");
            }
        }
        Matcher resolution = RESOLUTION.matcher(line(input));
        if (!resolution.matches()) {
            throw input.damaged("its size is not given by rows, as in '-Y 512 +X 1024'");
        }
        Size size = Size.checked(Long.parseLong(resolution.group(4)), Long.parseLong(resolution.group(2)));
        ByteReader.checkLength(FORMAT, file, size, MOST_PIXELS_PER_BYTE);
        boolean upwards = resolution.group(1).equals("+");
        boolean leftwards = resolution.group(3).equals("-");
        Raster raster = new Raster(size);
        byte[] row = new byte[size.width() * PIXEL_BYTES];
        for (int y = 0; y < size.height(); y++) {
            readRow(input, row);
            for (int x = 0; x < size.width(); x++) {
                int at = raster.index(leftwards ? size.width() - 1 - x : x, upwards ? size.height() - 1 - y : y);
                int exponent = row[x * PIXEL_BYTES + Raster.ALPHA] & 0xFF;
                float unit = exponent == 0 ? 0 : Math.scalb(1f, exponent - BIAS);
                for (int channel = 0; channel < Raster.ALPHA; channel++) {
                    raster.values()[at + channel] = (row[x * PIXEL_BYTES + channel] & 0xFF) * unit;
                }
                raster.values()[at + Raster.ALPHA] = 1;
            }
        }
        return raster;
    }

    private static String line(ByteReader input) {
        StringBuilder line = new StringBuilder();
        for (int next = input.u8(); next != '\n'; next = input.u8()) {
            line.append((char) next);
        }
        return line.toString().strip();
    }

    /** A row is plain pixels, or the bytes 2, 2 and its width, and then each plane in runs. */
    private static void readRow(ByteReader input, byte[] row) {
        int width = row.length / PIXEL_BYTES;
        input.bytes(PIXEL_BYTES).get(row, 0, PIXEL_BYTES);
        if (width < 8 || row[0] != 2 || row[1] != 2 || row[2] < 0) {
            input.bytes(row.length - PIXEL_BYTES).get(row, PIXEL_BYTES, row.length - PIXEL_BYTES);
            for (int at = 0; at < row.length; at += PIXEL_BYTES) {
                if (row[at] == 1 && row[at + 1] == 1 && row[at + 2] == 1 && row[at + Raster.ALPHA] != 0) {
                    throw new BakeException("this Radiance file has runs of the oldest kind", "save it again");
                }
            }
            return;
        } else if ((row[2] << Byte.SIZE | row[3] & 0xFF) != width) {
            throw input.damaged("a row has another width than the picture");
        }
        for (int plane = 0; plane < PIXEL_BYTES; plane++) {
            for (int x = 0; x < width; ) {
                int code = input.u8();
                boolean repeats = code > LONGEST_LITERAL;
                int end = x + (repeats ? code - LONGEST_LITERAL : code);
                if (end == x || end > width) {
                    throw input.damaged("a run does not fit its row");
                }
                for (int value = repeats ? input.u8() : 0; x < end; x++) {
                    row[x * PIXEL_BYTES + plane] = (byte) (repeats ? value : input.u8());
                }
            }
        }
    }
}
