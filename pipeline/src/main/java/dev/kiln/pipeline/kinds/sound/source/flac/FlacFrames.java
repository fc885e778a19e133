package dev.kiln.pipeline.kinds.sound.source.flac;

import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.util.Arrays;

/** Decodes FLAC frames, as RFC 9639 lays them out. Samples are longs, since a 32-bit side channel has 33 bits. */
final class FlacFrames {
    private static final int SYNC = 0x7FFC;

    private static final int LEFT_SIDE = 8;
    private static final int SIDE_RIGHT = 9;
    private static final int MID_SIDE = 10;

    private static final int CONSTANT = 0;
    private static final int VERBATIM = 1;
    private static final int FIXED = 8;
    private static final int LINEAR = 32;
    private static final long[][] FIXED_PREDICTORS = {{}, {1}, {2, -1}, {3, -3, 1}, {4, -6, 4, -1}};

    private final FlacBits bits;
    private final int sampleBits;
    private final long[][] samples;
    private final float[][] scaled;
    private long frameStart;
    private int size;

    FlacFrames(FlacBits bits, int channels, int sampleBits) {
        this.bits = bits;
        this.sampleBits = sampleBits;
        this.samples = new long[channels][0];
        this.scaled = new float[channels][0];
    }

    boolean hasEnded() {
        return bits.hasEnded();
    }

    /** Decodes one FLAC frame into the sink, and returns the number of sample frames in it. */
    int decodeNext(Sink sink) {
        int coupling = readHeader();
        int side = coupling == SIDE_RIGHT ? 0 : coupling >= LEFT_SIDE ? 1 : -1;
        for (int channel = 0; channel < samples.length; channel++) {
            if (samples[channel].length < size) {
                samples[channel] = new long[size];
                scaled[channel] = new float[size];
            }
            readSubframe(samples[channel], sampleBits + (channel == side ? 1 : 0));
        }
        require(bits.endFrame(), "fails its checksum");
        if (side >= 0) {
            uncouple(coupling, samples[0], samples[1]);
        }
        float scale = Math.scalb(1f, 1 - sampleBits);
        for (int channel = 0; channel < samples.length; channel++) {
            for (int i = 0; i < size; i++) {
                scaled[channel][i] = samples[channel][i] * scale;
            }
        }
        sink.accept(scaled, 0, size);
        return size;
    }

    /** Sets the size and returns how the channels are coupled. The rest repeats the stream info. */
    private int readHeader() {
        frameStart = bits.position();
        require(bits.unsigned(16) >> 1 == SYNC, "is missing");
        int sizeCode = bits.unsigned(4);
        int rateCode = bits.unsigned(4);
        int coupling = bits.unsigned(4);
        bits.unsigned(4);
        require(sizeCode != 0 && coupling <= MID_SIDE, "has a bad header");
        require((coupling < LEFT_SIDE ? coupling + 1 : 2) == samples.length, "changes the number of channels");
        // The frame's number is coded as UTF-8 would code it.
        for (int more = Integer.numberOfLeadingZeros(~bits.unsigned(8) << 24) - 1; more > 0; more--) {
            bits.unsigned(8);
        }
        size = switch (sizeCode) {
            case 1 -> 192;
            case 2, 3, 4, 5 -> 144 << sizeCode;
            case 6 -> bits.unsigned(8) + 1;
            case 7 -> bits.unsigned(16) + 1;
            default -> 1 << sizeCode;
        };
        bits.unsigned(rateCode == 12 ? 8 : rateCode > 12 ? 16 : 0);
        bits.unsigned(8); // Skip the header's checksum, since the frame's checksum covers the header too.
        return coupling;
    }

    private void readSubframe(long[] into, int fullWidth) {
        int type = bits.unsigned(7);
        long wasted = bits.unsigned(1) == 0 ? 0 : bits.unary() + 1;
        require(wasted < fullWidth, "has samples of no bits");
        int width = fullWidth - (int) wasted;
        if (type == CONSTANT) {
            Arrays.fill(into, 0, size, bits.signed(width));
        } else if (type == VERBATIM) {
            read(into, 0, size, width);
        } else if (type >= FIXED && type < FIXED + FIXED_PREDICTORS.length) {
            read(into, 0, type - FIXED, width);
            predict(into, FIXED_PREDICTORS[type - FIXED], 0);
        } else {
            require(type >= LINEAR && type < 2 * LINEAR, "has an unknown kind of subframe");
            long[] weights = new long[type - LINEAR + 1];
            read(into, 0, weights.length, width);
            int precision = bits.unsigned(4) + 1;
            int shift = bits.unsigned(5);
            Arrays.setAll(weights, index -> bits.signed(precision));
            predict(into, weights, shift);
        }
        for (int i = 0; wasted > 0 && i < size; i++) {
            into[i] <<= wasted;
        }
    }

    private void read(long[] into, int from, int to, int width) {
        require(to <= size, "predicts from more samples than it has");
        for (int i = from; i < to; i++) {
            into[i] = bits.signed(width);
        }
    }

    private void predict(long[] into, long[] weights, int shift) {
        readResidual(into, weights.length);
        for (int i = weights.length; i < size; i++) {
            long sum = 0;
            for (int back = 0; back < weights.length; back++) {
                sum += weights[back] * into[i - 1 - back];
            }
            into[i] += sum >> shift;
        }
    }

    private void readResidual(long[] into, int order) {
        int method = bits.unsigned(2);
        int partitions = 1 << bits.unsigned(4);
        require(method <= 1 && size % partitions == 0 && size / partitions >= order, "has a bad residual");
        int parameterBits = 4 + method;
        for (int partition = 0; partition < partitions; partition++) {
            int from = partition == 0 ? order : size / partitions * partition;
            int to = size / partitions * (partition + 1);
            int parameter = bits.unsigned(parameterBits);
            if (parameter == (1 << parameterBits) - 1) {
                read(into, from, to, bits.unsigned(5));
                continue;
            }
            for (int i = from; i < to; i++) {
                long folded = bits.unary() << parameter | bits.unsigned(parameter);
                into[i] = folded >>> 1 ^ -(folded & 1);
            }
        }
    }

    private void uncouple(int coupling, long[] left, long[] right) {
        for (int i = 0; i < size; i++) {
            if (coupling == SIDE_RIGHT) {
                left[i] += right[i];
            } else {
                long side = right[i];
                left[i] += coupling == MID_SIDE ? side + 1 >> 1 : 0;
                right[i] = left[i] - side;
            }
        }
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw AudioFile.damaged("the FLAC frame at byte " + frameStart + " " + otherwise);
        }
    }
}
