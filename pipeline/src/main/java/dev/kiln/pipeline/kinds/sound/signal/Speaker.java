package dev.kiln.pipeline.kinds.sound.signal;

import java.util.ArrayList;
import java.util.List;

/** Where a channel is meant to be heard, and its share in a stereo mix. The order is that of a WAV channel mask. */
public enum Speaker {
    FRONT_LEFT(1, 0),
    FRONT_RIGHT(0, 1),
    CENTRE(0.7071f, 0.7071f),
    LOW_FREQUENCY(0, 0),
    BACK_LEFT(0.7071f, 0),
    BACK_RIGHT(0, 0.7071f),
    INNER_LEFT(1, 0),
    INNER_RIGHT(0, 1),
    BACK_CENTRE(0.5f, 0.5f),
    SIDE_LEFT(0.7071f, 0),
    SIDE_RIGHT(0, 0.7071f),
    /** Overhead, or not known. */
    OTHER(0.5f, 0.5f);

    /** By the number of channels: mono, stereo, 3.0, quadraphonic, 5.0, 5.1, 6.1 and 7.1. */
    private static final int[] USUAL_MASKS = {0, 0x4, 0x3, 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F};

    final float left;
    final float right;

    Speaker(float left, float right) {
        this.left = left;
        this.right = right;
    }

    /** The channels of a WAV, AIFF or FLAC file. A mask of 0 stands for the usual layout of that many. */
    public static List<Speaker> inWaveOrder(int channels, int mask) {
        int bits = mask == 0 && channels < USUAL_MASKS.length ? USUAL_MASKS[channels] : mask;
        List<Speaker> speakers = new ArrayList<>();
        for (; speakers.size() < channels; bits &= bits - 1) {
            speakers.add(values()[Math.min(Integer.numberOfTrailingZeros(bits), OTHER.ordinal())]);
        }
        return speakers;
    }

    /** The channels of a Vorbis or Opus stream. */
    public static List<Speaker> inVorbisOrder(int channels) {
        return switch (channels) {
            case 3 -> List.of(FRONT_LEFT, CENTRE, FRONT_RIGHT);
            case 5 -> List.of(FRONT_LEFT, CENTRE, FRONT_RIGHT, BACK_LEFT, BACK_RIGHT);
            case 6 -> List.of(FRONT_LEFT, CENTRE, FRONT_RIGHT, BACK_LEFT, BACK_RIGHT, LOW_FREQUENCY);
            case 7 -> List.of(FRONT_LEFT, CENTRE, FRONT_RIGHT, SIDE_LEFT, SIDE_RIGHT, BACK_CENTRE, LOW_FREQUENCY);
            case 8 ->
                List.of(FRONT_LEFT, CENTRE, FRONT_RIGHT, SIDE_LEFT, SIDE_RIGHT, BACK_LEFT, BACK_RIGHT, LOW_FREQUENCY);
            default -> inWaveOrder(channels, 0);
        };
    }
}
