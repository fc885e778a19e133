package dev.kiln.pipeline.kinds.image.jpeg;

import static dev.kiln.pipeline.kinds.image.jpeg.Jpeg.FIRST_RESTART;
import static dev.kiln.pipeline.kinds.image.jpeg.Jpeg.MARK;

import dev.kiln.pipeline.kinds.image.jpeg.JpegFrame.Component;
import java.io.ByteArrayOutputStream;
import java.util.List;

/**
 * Walks the codes of one scan without decoding their values, to check that every block is there and find where the last
 * ends. The steps are those of ITU-T T.81: F.2.2 for a sequential scan, and G.2 for a progressive one.
 */
final class JpegScan {
    static final int LAST_COEFFICIENT = 63;

    private static final int SIXTEEN_ZEROS = 0xF0;
    private static final int LONGEST_VALUE = 15;

    /**
     * A component in this scan, with its Huffman lookups.
     *
     * @param nonzero for each block of a progressive file, a bit for each coefficient that is no longer zero
     */
    record Channel(Component component, char[] dc, char[] ac, long[] nonzero) {}

    /** The coefficients that a scan holds, both included, and whether it adds one more bit to them. */
    record Band(int first, int last, boolean refines) {
        /** A bit for each coefficient from {@code start} on. */
        long from(int start) {
            return start > last ? 0 : -1L << start & -1L >>> LAST_COEFFICIENT - last;
        }
    }

    private final JpegFrame frame;
    private final List<Channel> channels;
    private final Band band;
    private final JpegBits bits;

    /** How many more blocks gain no coefficient. */
    private int endOfBandRun;

    JpegScan(JpegFrame frame, List<Channel> channels, Band band, JpegBits bits) {
        this.frame = frame;
        this.channels = channels;
        this.band = band;
        this.bits = bits;
    }

    /** Writes the scan's coded data, and nothing that lies between or behind its intervals. */
    void copyTo(ByteArrayOutputStream out, int restartInterval) {
        boolean interleaved = channels.size() > 1;
        int units = interleaved ? frame.units() : frame.blocks(channels.get(0).component());
        for (int unit = 0; unit < units; unit++) {
            if (restartInterval > 0 && unit > 0 && unit % restartInterval == 0) {
                bits.copyTo(out);
                out.write(MARK);
                out.write(FIRST_RESTART + (unit / restartInterval - 1 & 7));
                bits.restart();
                endOfBandRun = 0;
            }
            for (Channel channel : channels) {
                Component component = channel.component();
                for (int left = interleaved ? component.across() * component.down() : 1; left > 0; left--) {
                    block(channel, unit);
                }
            }
        }
        bits.copyTo(out);
    }

    private void block(Channel channel, int index) {
        if (band.first() == 0) {
            int size = band.refines() ? 1 : bits.symbol(channel.dc());
            if (size > LONGEST_VALUE) {
                throw bits.garbled();
            }
            bits.skip(size);
        }
        if (!frame.progressive()) {
            firstBits(channel.ac(), 1);
        } else if (band.first() > 0) {
            long[] nonzero = channel.nonzero();
            nonzero[index] |=
                    band.refines() ? nextBit(channel.ac(), nonzero[index]) : firstBits(channel.ac(), band.first());
        }
    }

    /** Each symbol is a run of zeros and the size of the value after them. Returns the coefficients that got one. */
    private long firstBits(char[] lookup, int start) {
        long gained = 0;
        for (int at = start; at <= band.last() && endOfBandRun == 0; at++) {
            int symbol = bits.symbol(lookup);
            if (!endsBand(symbol)) {
                at += symbol >> 4;
                gained |= value(at, symbol);
            }
        }
        endOfBandRun = Math.max(0, endOfBandRun - 1);
        return gained;
    }

    /** As {@link #firstBits}, but a run passes over the coefficients that are not zero, and each of those takes a bit. */
    private long nextBit(char[] lookup, long nonzero) {
        long gained = 0;
        int at = band.first();
        for (int symbol; at <= band.last() && endOfBandRun == 0 && !endsBand(symbol = bits.symbol(lookup)); at++) {
            for (int zeros = symbol >> 4; at <= band.last(); at++) {
                if ((nonzero >>> at & 1) != 0) {
                    bits.skip(1);
                } else if (zeros-- == 0) {
                    break;
                }
            }
            gained |= value(at, symbol);
        }
        bits.skip(Long.bitCount(nonzero & band.from(at)));
        endOfBandRun = Math.max(0, endOfBandRun - 1);
        return gained;
    }

    private boolean endsBand(int symbol) {
        if ((symbol & 0xF) == 0 && symbol != SIXTEEN_ZEROS) {
            endOfBandRun = frame.progressive() ? (1 << (symbol >> 4)) + bits.read(symbol >> 4) : 1;
        }
        return endOfBandRun > 0;
    }

    private long value(int coefficient, int symbol) {
        if (symbol == SIXTEEN_ZEROS) {
            return 0;
        } else if (coefficient > band.last()) {
            throw bits.garbled();
        }
        bits.skip(symbol & 0xF);
        return 1L << coefficient;
    }
}
