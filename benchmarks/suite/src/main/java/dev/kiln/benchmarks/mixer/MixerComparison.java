package dev.kiln.benchmarks.mixer;

import static dev.kiln.benchmarks.Bench.median;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.desktop.audio.Mixers;
import dev.kiln.pack.Pack;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/**
 * 256 looping PCM voices on 16 sounds of a second each, every one with its own pan and a pitch within an octave of 1,
 * mixed to float stereo at 48 kHz, 10 ms at a time. The figure is the thread's processor time for a second of sound: the
 * median of rounds in which the two mixers take turns.
 */
public final class MixerComparison implements Comparison {
    static final int RATE = 48_000;

    private static final int VOICES = 256;
    private static final int SOUNDS = 16;
    private static final int PIECE_FRAMES = RATE / 100;
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 21;

    /** How one voice plays. */
    record Part(Sound sound, float gain, float pan, float pitch) {}

    @Override
    public String name() {
        return "mixer";
    }

    @Override
    public void run(Bench bench) throws IOException {
        for (int channels = 1; channels <= 2; channels++) {
            List<Part> parts = parts(bake(bench.scratch().resolve("channels" + channels), channels));
            try (Mixer kiln = Mixers.headless(MixerOptions.defaults().voices(VOICES));
                    OpenAlMixer peer = new OpenAlMixer(parts)) {
                parts.forEach(part -> kiln.track(part.sound)
                        .gain(part.gain)
                        .pan(part.pan)
                        .pitch(part.pitch)
                        .looping(true)
                        .play());
                double[] ours = new double[ROUNDS];
                double[] theirs = new double[ROUNDS];
                for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                    ours[Math.max(round, 0)] = percentOfCore(samples -> kiln.mix(samples, PIECE_FRAMES));
                    theirs[Math.max(round, 0)] = percentOfCore(peer::mix);
                }
                String voices = VOICES + (channels == 1 ? " mono" : " stereo") + " voices with pitch";
                String detail = String.format(
                        Locale.ROOT,
                        "%.2f%% of a core; OpenAL Soft (%s) %.2f%%",
                        median(ours),
                        peer.resampler(),
                        median(theirs));
                double target = channels == 1 ? 1 : 0.7;
                bench.atMost(voices + ": time over OpenAL Soft's", median(ours) / median(theirs), target, detail);
            }
        }
    }

    private static List<Part> parts(Pack pack) {
        List<Sound> sounds =
                pack.entries().stream().map(entry -> entry.as(Sound.KIND)).toList();
        Random random = new Random(1);
        List<Part> parts = new ArrayList<>();
        for (int voice = 0; voice < VOICES; voice++) {
            float pitch = (float) Math.pow(2, random.nextDouble(-1, 1));
            parts.add(new Part(sounds.get(voice % SOUNDS), 0.02f, random.nextFloat(-1, 1), pitch));
        }
        return parts;
    }

    private static double percentOfCore(Consumer<float[]> mixer) {
        float[] samples = new float[2 * PIECE_FRAMES];
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int done = 0; done < RATE; done += PIECE_FRAMES) {
            mixer.accept(samples);
        }
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        if (samples[0] == 0 && samples[1] == 0) {
            throw new IllegalStateException("a mixer gave silence");
        }
        return nanos / 1e7;
    }

    private static Pack bake(Path project, int channels) throws IOException {
        Path sources = Files.createDirectories(project.resolve("assets-src"));
        for (int sound = 0; sound < SOUNDS; sound++) {
            Files.write(sources.resolve(sound + ".wav"), Noise.wave(channels, RATE, new Random(sound)));
        }
        return Pack.open(
                Pipeline.bake(new BakeRequest(project).noCache()).packs().get(0));
    }
}
