package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.nio.ByteBuffer;

/** IMA ADPCM: four bits a sample, each a difference in steps whose size adapts. WAV and AIFF-C lay it out differently. */
final class ImaAdpcm {
    private static final int[] STEPS = {
        7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97,
        107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796,
        876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871,
        5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623,
        27086, 29794, 32767
    };

    private int sample;
    private int stepIndex;

    private ImaAdpcm(int sample, int stepIndex) {
        if (stepIndex >= STEPS.length) {
            throw AudioFile.damaged("an ADPCM block starts at step " + stepIndex + " of " + STEPS.length);
        }
        this.sample = sample;
        this.stepIndex = stepIndex;
    }

    /** Decodes one code. Encoders round in one of two ways, which differ by far less than the coding noise. */
    private float next(int code, boolean roundsEachBit) {
        int step = STEPS[stepIndex];
        int magnitude = code & 7;
        int difference = roundsEachBit
                ? (step >> 3) + (code & 1) * (step >> 2) + (code >> 1 & 1) * (step >> 1) + (code >> 2 & 1) * step
                : (2 * magnitude + 1) * step >> 3;
        sample += (code & 8) != 0 ? -difference : difference;
        sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
        stepIndex = Math.max(0, Math.min(STEPS.length - 1, stepIndex + (magnitude < 4 ? -1 : 2 * (magnitude - 3))));
        return sample * 0x1p-15f;
    }

    /** Words of four bytes go to the channels in turn. A channel's first holds its first sample and step. */
    record InWave(int channels, int size) implements BlockCodec {
        @Override
        public int frames(int bytes) {
            int words = bytes / (4 * channels);
            return words == 0 ? 0 : 1 + (words - 1) * 8;
        }

        @Override
        public void decode(ByteBuffer block, int frames, float[][] into) {
            for (int channel = 0; channel < channels; channel++) {
                ImaAdpcm state = new ImaAdpcm(block.getShort(4 * channel), block.get(4 * channel + 2) & 0xFF);
                into[channel][0] = state.sample * 0x1p-15f;
                for (int code = 0; code < frames - 1; code++) {
                    int pair = block.get(4 * ((1 + code / 8) * channels + channel) + code % 8 / 2);
                    into[channel][1 + code] = state.next(pair >> code % 2 * 4, false);
                }
            }
        }
    }

    /** Each channel in turn has two bytes of state, nine bits of sample above seven of step, then 64 codes. */
    record InAiff(int channels) implements BlockCodec {
        private static final int CHANNEL_SIZE = 34;
        private static final int FRAMES = 64;

        @Override
        public int size() {
            return CHANNEL_SIZE * channels;
        }

        @Override
        public int frames(int bytes) {
            return bytes == size() ? FRAMES : 0;
        }

        @Override
        public void decode(ByteBuffer block, int frames, float[][] into) {
            for (int channel = 0; channel < channels; channel++) {
                int header = block.getShort(channel * CHANNEL_SIZE);
                // The header omits the low bits of the starting sample, so take them from the end of the previous
                // block.
                int last = (int) (into[channel][FRAMES - 1] * 0x1p15f);
                int rough = header & ~0x7F;
                ImaAdpcm state = new ImaAdpcm(Math.abs(last - rough) <= 0x7F ? last : rough, header & 0x7F);
                for (int code = 0; code < FRAMES; code++) {
                    into[channel][code] =
                            state.next(block.get(channel * CHANNEL_SIZE + 2 + code / 2) >> code % 2 * 4, true);
                }
            }
        }
    }
}
