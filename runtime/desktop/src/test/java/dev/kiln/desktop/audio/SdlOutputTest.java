package dev.kiln.desktop.audio;

import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.core.mixer.Track;
import dev.kiln.pack.Pack;
import dev.kiln.pack.sound.Sound;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.BakedSounds;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays through real SDL in another JVM, since SDL takes its driver from the environment. */
class SdlOutputTest {
    @TempDir
    Path folder;

    /** Plays a pack's sound to its end, as a program with its own loop would, and prints what callbacks allocate. */
    static final class Player {
        public static void main(String[] arguments) throws InterruptedException {
            MixerOptions options = MixerOptions.defaults()
                    .rate(Integer.parseInt(arguments[1]))
                    .sampleType(MixerOptions.SampleType.valueOf(arguments[2]));
            try (Pack pack = Pack.open(Path.of(arguments[0]));
                    Mixer mixer = Mixers.open(options)) {
                Track track = mixer.track(pack.get(Sound.KIND.key("a.wav"))).play();
                while (track.isPlaying()) {
                    mixer.update();
                    Thread.sleep(10);
                }
                long before = allocatedByOtherThreads();
                Track silent =
                        mixer.track(pack.get(Sound.KIND.key("a.wav"))).gain(0).play();
                while (silent.isPlaying()) {
                    mixer.update();
                    Thread.sleep(10);
                }
                System.out.print(before > 0 ? allocatedByOtherThreads() - before : "nothing was measured");
            }
        }

        private static long allocatedByOtherThreads() {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            return Arrays.stream(threads.getAllThreadIds())
                    .filter(id -> id != Thread.currentThread().getId())
                    .map(threads::getThreadAllocatedBytes)
                    .sum();
        }
    }

    @ParameterizedTest
    @CsvSource({"48000, FLOAT", "44100, INT16"})
    void theDeviceGetsTheSoundBitForBitFromACallbackThatAllocatesNothing(int rate, MixerOptions.SampleType samples)
            throws IOException {
        float[][] music = {tone(440, rate, 9000), music(2, 9000)};
        Path recording = folder.resolve("recording.raw");

        assertThat(play(wave(rate, music), rate, samples, disk(recording))).isEqualTo(new Command.Result(0, "0", ""));
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(recording)).order(ByteOrder.LITTLE_ENDIAN);
        float[][] heard = samples == MixerOptions.SampleType.INT16
                ? channels(bytes, 2)
                : new float[][] {
                    signal(bytes.limit() / 8, i -> bytes.getFloat(8 * i)),
                    signal(bytes.limit() / 8, i -> bytes.getFloat(8 * i + 4))
                };
        int start = 0;
        while (heard[0][start] == 0) {
            start++;
        }
        for (int side = 0; side < 2; side++) {
            float[] wanted = channels(ByteBuffer.wrap(pcm(music)), 2)[side];
            assertThat(distance(Arrays.copyOfRange(heard[side], start, start + 9500), Arrays.copyOf(wanted, 9500)))
                    .isZero();
        }
    }

    @Test
    void withNoDeviceTheSoundRunsItsCourseAndTheGameIsToldOnce() {
        assertThat(play(
                                wave(48_000, tone(440, 48_000, 9000)),
                                48_000,
                                MixerOptions.SampleType.FLOAT,
                                Map.of("SDL_AUDIO_DRIVER", "none"))
                        .err())
                .matches("kiln: warning: no audio device could be opened \\(.+\\); the game goes on without sound\\R");
    }

    @Test
    void whenTheDeviceFailsTheSoundRunsItsCourseAndTheGameIsToldOnce() {
        // SDL takes a failed write for an unplugged device.
        Map<String, String> failing = disk(Needs.file("/dev/full"));

        assertThat(play(wave(48_000, tone(440, 48_000, 120_000)), 48_000, MixerOptions.SampleType.FLOAT, failing)
                        .err())
                .isEqualToIgnoringNewLines(
                        "kiln: warning: the audio device was unplugged; the game goes on without sound");
    }

    @Test
    void opusPlaysThroughLibopusAndAllocatesNothing() {
        float[][] tones = {tone(400, 48_000, 9600), tone(600, 48_000, 9600)};
        Mixer mixer = Mixers.headless(MixerOptions.defaults());
        mixer.track(new BakedSounds(folder).bake(wave(48_000, tones), "sound.format=opus"))
                .looping(true)
                .play();
        float[] both = new float[2 * 48_000];
        float[] loop = new float[2 * 9600];
        Allocations.assertNone(() -> mixer.mix(loop, 9600));
        mixer.mix(both, 48_000);

        assertThat(clarity(signal(48_000, i -> both[2 * i]), tone(400, 48_000, 48_000)))
                .isGreaterThan(25);
        assertThat(clarity(signal(48_000, i -> both[2 * i + 1]), tone(600, 48_000, 48_000)))
                .isGreaterThan(25);
    }

    private static Map<String, String> disk(Path file) {
        return Map.of(
                "SDL_AUDIO_DRIVER", "disk", "SDL_AUDIO_DISK_OUTPUT_FILE", file.toString(), "SDL_LOGGING", "*=quiet");
    }

    private Command.Result play(
            byte[] file, int rate, MixerOptions.SampleType samples, Map<String, String> environment) {
        Path pack = new BakedSounds(folder)
                .bakery(file, "sound.rate=keep")
                .bake()
                .packs()
                .get(0);
        return Command.java(Player.class.getName(), pack, rate, samples)
                .env(environment)
                .run()
                .ok();
    }
}
