package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.nio.ByteBuffer;

/**
 * Microsoft ADPCM. A block starts with each channel's predictor, step and first two samples, field by field; codes of
 * four bits follow, interleaved.
 *
 * @param predictors pairs of weights for the last two samples, in 256ths
 */
record MicrosoftAdpcm(int channels, int size, int[] predictors) implements BlockCodec {
    private static final int[] STANDARD_PREDICTORS = {256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232};

    /** What the step is multiplied by, in 256ths, by the magnitude of the code. */
    private static final int[] ADAPTATION = {230, 230, 230, 230, 307, 409, 512, 614, 768};

    private static final int HEADER_SIZE = 7;
    private static final int MIN_STEP = 16;
    private static final int MAX_STEP = Integer.MAX_VALUE / 768;

    /** @param extension what follows the common fields of the format chunk */
    static MicrosoftAdpcm of(int channels, int size, ByteBuffer extension) {
        int count = extension.remaining() < 4 ? 0 : extension.getChar(2);
        if (count == 0 || extension.remaining() < 4 + 4 * count) {
            return new MicrosoftAdpcm(channels, size, STANDARD_PREDICTORS);
        }
        int[] predictors = new int[2 * count];
        for (int i = 0; i < predictors.length; i++) {
            predictors[i] = extension.getShort(4 + 2 * i);
        }
        return new MicrosoftAdpcm(channels, size, predictors);
    }

    @Override
    public int frames(int bytes) {
        return bytes < HEADER_SIZE * channels ? 0 : 2 + (bytes - HEADER_SIZE * channels) * 2 / channels;
    }

    @Override
    public void decode(ByteBuffer block, int frames, float[][] into) {
        for (int channel = 0; channel < channels; channel++) {
            int predictor = 2 * (block.get(channel) & 0xFF);
            if (predictor >= predictors.length) {
                throw AudioFile.damaged("an ADPCM block names a predictor that the file lacks");
            }
            int step = block.getShort(channels + 2 * channel);
            int last = block.getShort(3 * channels + 2 * channel);
            int older = block.getShort(5 * channels + 2 * channel);
            into[channel][0] = older * 0x1p-15f;
            into[channel][1] = last * 0x1p-15f;
            for (int frame = 2; frame < frames; frame++) {
                int index = (frame - 2) * channels + channel;
                int code = block.get(HEADER_SIZE * channels + index / 2) << 24 + index % 2 * 4 >> 28;
                int sample = (last * predictors[predictor] + older * predictors[predictor + 1]) / 256 + code * step;
                older = last;
                last = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
                step = Math.max(MIN_STEP, Math.min(MAX_STEP, ADAPTATION[Math.abs(code)] * step >> 8));
                into[channel][frame] = last * 0x1p-15f;
            }
        }
    }
}
