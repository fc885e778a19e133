package dev.kiln.pipeline.kinds.sound.source.mp3;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import org.jspecify.annotations.Nullable;

/**
 * The four bytes that start a frame of MPEG audio, from the highest bit down:
 *
 * <pre>
 * 11 sync   2 version   2 layer   1 no checksum   4 bit rate   2 rate   1 padding   1 private   2 mode   6 others
 * </pre>
 *
 * Layer III of any version counts, and so does layer II of MPEG-1, which some files called MP3 hold.
 */
record Mp3Header(int bits) {
    static final int SIZE = 4;

    private static final int CHECKSUM_SIZE = 2;
    private static final int MPEG_2_5 = 0;
    private static final int MPEG_2 = 2;
    private static final int MPEG_1 = 3;
    private static final int LAYER_III = 1;
    private static final int LAYER_II = 2;
    private static final int MONO = 3;

    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] LAYER_II_KILOBITS = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384};
    private static final int[] LAYER_III_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] LOW_RATE_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};

    /** The header at a position, if there is one that lies before {@code end}. */
    static @Nullable Mp3Header at(AudioFile file, long position, long end) {
        if (position + SIZE > end || file.u8(position) != 0xFF) {
            return null;
        }
        Mp3Header header = new Mp3Header(
                0xFF << 24 | file.u8(position + 1) << 16 | file.u8(position + 2) << 8 | file.u8(position + 3));
        return header.isValid() ? header : null;
    }

    private boolean isValid() {
        boolean isKnown = layer() == LAYER_III ? version() != 1 : layer() == LAYER_II && version() == MPEG_1;
        return bits >> 21 == -1 && isKnown && bitRateIndex() % 15 != 0 && rateIndex() < RATES.length;
    }

    /** Whether both can be frames of one stream. */
    boolean matches(Mp3Header other) {
        return rate() == other.rate() && layer() == other.layer() && channels() == other.channels();
    }

    int rate() {
        return RATES[rateIndex()] / (version() == MPEG_2_5 ? 4 : version() == MPEG_2 ? 2 : 1);
    }

    int channels() {
        return (bits >> 6 & 3) == MONO ? 1 : 2;
    }

    /** The frames of sound in this frame of the file. */
    int frames() {
        return version() == MPEG_1 ? 1152 : 576;
    }

    /** The frame's bytes, with the header. */
    int frameSize() {
        int[] kilobits =
                version() != MPEG_1 ? LOW_RATE_KILOBITS : layer() == LAYER_II ? LAYER_II_KILOBITS : LAYER_III_KILOBITS;
        return frames() / Byte.SIZE * kilobits[bitRateIndex()] * 1000 / rate() + (bits >> 9 & 1);
    }

    /** Where a frame that describes the stream has its tag: after the side information. */
    int tagOffset() {
        return SIZE + (version() == MPEG_1 ? channels() == 1 ? 17 : 32 : channels() == 1 ? 9 : 17);
    }

    /**
     * Whether the frame at a position has some of its data in earlier frames, which an encoder's first frame never has.
     * The side information starts with the number of those bytes.
     */
    boolean reachesBack(AudioFile file, long position) {
        long side = position + SIZE + ((bits >> 16 & 1) == 0 ? CHECKSUM_SIZE : 0);
        return layer() == LAYER_III && (file.u8(side) != 0 || version() == MPEG_1 && file.u8(side + 1) >= 0x80);
    }

    private int version() {
        return bits >> 19 & 3;
    }

    private int layer() {
        return bits >> 17 & 3;
    }

    private int bitRateIndex() {
        return bits >> 12 & 15;
    }

    private int rateIndex() {
        return bits >> 10 & 3;
    }
}
