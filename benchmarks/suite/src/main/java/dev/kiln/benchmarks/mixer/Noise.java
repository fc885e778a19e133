package dev.kiln.benchmarks.mixer;

import static dev.kiln.benchmarks.mixer.MixerComparison.RATE;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Random;

/** Generates sounds: white noise at the mixer's rate. */
public final class Noise {
    private Noise() {}

    /** A 16-bit WAV file. */
    public static byte[] wave(int channels, int frames, Random random) {
        int frameSize = channels * Short.BYTES;
        byte[] samples = new byte[frames * frameSize];
        random.nextBytes(samples);
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length).order(LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII))
                .putInt(file.capacity() - 8)
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(RATE).putInt(RATE * frameSize);
        file.putShort((short) frameSize).putShort((short) Short.SIZE);
        return file.put("data".getBytes(US_ASCII))
                .putInt(samples.length)
                .put(samples)
                .array();
    }
}
