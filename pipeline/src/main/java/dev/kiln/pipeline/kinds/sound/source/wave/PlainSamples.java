package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Interleaved samples that each decode alone.
 *
 * @param width the bytes that one sample takes, from 1 to 8
 */
record PlainSamples(Type type, int width, int channels) implements BlockCodec {
    private static final int BLOCK_FRAMES = 4096;

    enum Type {
        /** Two's complement. Any unused bits are the lowest. */
        SIGNED,
        UNSIGNED,
        /** 24 bits in the low three of four bytes. */
        LOW_24,
        FLOAT,
        A_LAW,
        MU_LAW
    }

    @Override
    public int size() {
        return BLOCK_FRAMES * width * channels;
    }

    @Override
    public int frames(int bytes) {
        return bytes / (width * channels);
    }

    @Override
    public void decode(ByteBuffer block, int frames, float[][] into) {
        for (int channel = 0; channel < channels; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                into[channel][frame] = sample(block, (frame * channels + channel) * width);
            }
        }
    }

    private float sample(ByteBuffer block, int at) {
        return switch (type) {
            case SIGNED -> top(block, at) * 0x1p-31f;
            case UNSIGNED -> (top(block, at) ^ Integer.MIN_VALUE) * 0x1p-31f;
            case LOW_24 -> (block.getInt(at) << 8) * 0x1p-31f;
            case FLOAT ->
                AudioFile.checkedSample(width == Float.BYTES ? block.getFloat(at) : (float) block.getDouble(at));
            case A_LAW -> aLaw(block.get(at) ^ 0x55) * 0x1p-15f;
            case MU_LAW -> muLaw(~block.get(at)) * 0x1p-15f;
        };
    }

    /** The sample's highest bytes, at the top of an int. */
    private int top(ByteBuffer block, int at) {
        if (width == Short.BYTES) {
            return block.getShort(at) << 16;
        }
        boolean highFirst = block.order() == ByteOrder.BIG_ENDIAN;
        int value = 0;
        for (int i = 0; i < Math.min(width, Integer.BYTES); i++) {
            value |= (block.get(at + (highFirst ? i : width - 1 - i)) & 0xFF) << 24 - 8 * i;
        }
        return value;
    }

    // G.711: a sign, three bits of exponent and four of mantissa.

    private static int aLaw(int code) {
        int exponent = code >> 4 & 7;
        int mantissa = (code & 0xF) << 4 | 8;
        int magnitude = exponent == 0 ? mantissa : (mantissa | 0x100) << exponent - 1;
        return (code & 0x80) != 0 ? magnitude : -magnitude;
    }

    private static int muLaw(int code) {
        int bias = 0x84;
        int magnitude = (((code & 0xF) << 3) + bias << (code >> 4 & 7)) - bias;
        return (code & 0x80) != 0 ? -magnitude : magnitude;
    }
}
