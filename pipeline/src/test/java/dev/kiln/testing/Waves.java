package dev.kiln.testing;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;

/** Makes signals and audio files, and compares signals. A signal is one array of samples for each channel. */
public final class Waves {
    private Waves() {}

    public static float[] signal(int frames, IntToDoubleFunction sample) {
        float[] samples = new float[frames];
        for (int frame = 0; frame < frames; frame++) {
            samples[frame] = (float) sample.applyAsDouble(frame);
        }
        return samples;
    }

    /** A cosine at half of full scale, which unlike a sine starts with a jump. */
    public static float[] tone(double hertz, int rate, int frames) {
        return signal(frames, frame -> 0.5 * Math.cos(2 * Math.PI * hertz * frame / rate));
    }

    /** A sweep with bursts of noise, which makes codecs switch between long and short blocks. */
    public static float[] music(int seed, int frames) {
        Random random = new Random(seed);
        return signal(
                frames,
                frame -> 0.3 * Math.sin(frame * (0.02 * seed + frame * 1e-6))
                        + 0.4 * (random.nextDouble() - 0.5) * Math.exp(-((frame + 3000) % 7000) / 300.0));
    }

    /** A 16-bit WAV file. */
    public static byte[] wave(int rate, float[]... channels) {
        return riff(format(1, channels.length, rate, 2 * channels.length, 16), chunk("data", pcm(channels)));
    }

    public static byte[] pcm(float[]... channels) {
        ByteBuffer data = buffer(2 * channels.length * channels[0].length);
        for (int frame = 0; frame < channels[0].length; frame++) {
            for (float[] channel : channels) {
                data.putShort((short) Math.min(Short.MAX_VALUE, Math.round(channel[frame] * 32768)));
            }
        }
        return data.array();
    }

    public static byte[] format(int encoding, int channels, int rate, int blockSize, int bits) {
        return chunk("fmt ", ints(encoding | channels << 16, rate, rate * blockSize, blockSize | bits << 16));
    }

    public static byte[] riff(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(ISO_8859_1), join(chunks)));
    }

    public static byte[] chunk(String id, byte[] content) {
        return join(id.getBytes(ISO_8859_1), ints(content.length), content, new byte[content.length % 2]);
    }

    public static byte[] ints(int... values) {
        ByteBuffer bytes = buffer(4 * values.length);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    public static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }

    /** What ffmpeg makes of a file, given the options for its output, format included. */
    public static byte[] ffmpeg(byte[] file, String options) {
        try {
            Path in = Files.write(Files.createTempFile("kiln-test", ".in"), file);
            Path out = Files.createTempFile("kiln-test", ".out");
            try {
                Command.of(Needs.program("ffmpeg"), "-v", "error", "-y", "-i", in, List.of(options.split(" ")), out)
                        .run()
                        .ok();
                return Files.readAllBytes(out);
            } finally {
                Files.delete(in);
                Files.delete(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Splits interleaved 16-bit samples. */
    public static float[][] channels(ByteBuffer pcm, int count) {
        ByteBuffer samples = pcm.slice().order(LITTLE_ENDIAN);
        float[][] channels = new float[count][samples.remaining() / 2 / count];
        for (int i = 0; i < count * channels[0].length; i++) {
            channels[i % count][i / count] = samples.getShort() / 32768f;
        }
        return channels;
    }

    /** The greatest difference over the frames that both have. */
    public static double distance(float[] a, float[] b) {
        double greatest = 0;
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            greatest = Math.max(greatest, Math.abs(a[i] - b[i]));
        }
        return greatest;
    }

    /** How far, in decibels, the difference lies below the wanted signal, over the frames that both have. */
    public static double clarity(float[] got, float[] wanted) {
        double power = 0;
        double error = 1e-30;
        for (int i = 0; i < Math.min(got.length, wanted.length); i++) {
            power += wanted[i] * wanted[i];
            error += (got[i] - wanted[i]) * (got[i] - wanted[i]);
        }
        return 10 * Math.log10(power / error);
    }

    /** The greatest change of slope between neighbouring samples, which is what a step or a click makes large. */
    public static double sharpestBend(float[] samples, int from, int to) {
        double sharpest = 0;
        for (int i = from + 1; i < to - 1; i++) {
            sharpest = Math.max(sharpest, Math.abs(samples[i - 1] - 2 * samples[i] + samples[i + 1]));
        }
        return sharpest;
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(LITTLE_ENDIAN);
    }
}
