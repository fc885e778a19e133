package dev.kiln.core.internal.mixing;

import dev.kiln.pack.sound.Sound;

/**
 * A stereo frame of PCM as one long, {@code left + right * 2^32}. Such numbers can be scaled and added while each side fits
 * an int, so one multiplication weighs both sides, on any platform and with no vector instructions.
 */
final class PackedStereo {
    private PackedStereo() {}

    /** Whether a sound is mixed in this form. Decoders give floats, and so their sounds are not. */
    static boolean suits(Sound sound) {
        return sound.channels() == 2 && sound.format() == Sound.Format.PCM16;
    }

    static void pack(short[] samples, long[] into, int offset, int frames) {
        for (int i = 0; i < frames; i++) {
            into[offset + i] = ((long) samples[2 * i + 1] << Integer.SIZE) + samples[2 * i];
        }
    }

    /** Gives a block of frames as the 16-bit samples that they hold. */
    static void unpack(long[] frames, int offset, float[] intoLeft, float[] intoRight) {
        for (int i = 0; i < Bus.BLOCK; i++) {
            intoLeft[i] = left(frames[offset + i]);
            intoRight[i] = right(frames[offset + i]);
        }
    }

    static int left(long frame) {
        return (int) frame;
    }

    /** Returns the right side. The subtraction undoes the borrow that a negative left side caused. */
    static int right(long frame) {
        return (int) (frame - Integer.MIN_VALUE >> Integer.SIZE);
    }
}
