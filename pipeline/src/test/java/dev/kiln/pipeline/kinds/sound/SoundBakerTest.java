package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pipeline.kinds.sound.Decoded.*;
import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.BakedSounds;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundBakerTest {
    private BakedSounds sounds;

    @BeforeEach
    void start(@TempDir Path folder) {
        sounds = new BakedSounds(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "44100, 48000, 19000",
        "8000, 48000, 3500",
        "96000, 48000, 21000",
        "22254, 48000, 9000",
        "192000, 11025, 4000"
    })
    void resamplingKeepsTheBandAndAddsNothing(int from, int to, int hertz) {
        float[] got = samples(sounds.bake(wave(from, tone(hertz, from, from / 2)), "sound.rate=" + to))[0];

        assertThat(got.length).isEqualTo(Math.round(from / 2 * (double) to / from));
        assertThat(clarity(middle(got), middle(tone(hertz, to, got.length)))).isGreaterThan(85);
    }

    @ParameterizedTest
    @CsvSource({"96000, 48000, 24050", "96000, 48000, 47000", "48000, 44100, 22100", "44101, 8000, 4010"})
    void whatTheNewRateCannotHoldIsGone(int from, int to, int hertz) {
        float[] got = middle(samples(sounds.bake(wave(from, tone(hertz, from, from / 2)), "sound.rate=" + to))[0]);

        assertThat(distance(got, new float[got.length])).isLessThanOrEqualTo(STEP);
    }

    @ParameterizedTest
    @CsvSource({"1, 8000, 6", "1, 384000, 1", "3, 44100, 3", "4097, 96000, 2049", "9000, 384000, 1125"})
    void soundsShorterThanTheFilterKeepTheirLevel(int frames, int rate, int wanted) {
        float[] got = samples(sounds.bake(wave(rate, signal(frames, frame -> 0.25))))[0];

        assertThat(got.length).isEqualTo(wanted);
        assertThat(distance(got, signal(wanted, frame -> 0.25))).isLessThanOrEqualTo(STEP);
    }

    @Test
    void aSoundThatIsRoughAtItsEndsGetsNoTickThere() {
        float[] got = samples(sounds.bake(wave(8000, tone(3500, 8000, 4001))))[0];

        assertThat(distance(got, new float[got.length])).isBetween(0.49, 0.51);
    }

    @Test
    void tenSecondsArePcmAndMoreIsOpusOfTheExactLength() {
        assertThat(sounds.bake(wave(8000, tone(440, 8000, 80_000))).format()).isEqualTo(Sound.Format.PCM16);

        Sound sound = sounds.bake(wave(8000, tone(440, 8000, 80_001)));
        assertThat(sound.format()).isEqualTo(Sound.Format.OPUS);
        assertThat(sound.frames()).isEqualTo(480_006);
        assertThat(clarity(samples(sound)[0], tone(440, 48_000, 480_006))).isGreaterThan(25);
    }

    @Test
    void aLongVorbisSourceIsKeptAndSeeksExactly() {
        byte[] file = ffmpeg(wave(22_050, music(1, 230_003), music(2, 230_003)), "-f ogg -c:a libvorbis");
        Sound kept = sounds.bake(file);
        float[][] whole = samples(kept);

        assertThat(List.of(kept.format(), kept.rate(), kept.frames()))
                .isEqualTo(List.of(Sound.Format.VORBIS, 22_050, 230_003));
        assertThat(distance(whole[1], samples(sounds.bake(file, EXACT))[1])).isLessThanOrEqualTo(STEP);
        assertThat(worstAfterSeeks(kept, whole[0])).isZero();
        assertThat(new SoundStream(kept, OpusDecoder::plain).readableFrames()).isEqualTo(230_003);
        assertThat(sounds.bake(file, "sound.mono=true").format()).isEqualTo(Sound.Format.OPUS);
    }

    @Test
    void opusSeeksToWithinItsNoise() {
        Sound sound = sounds.bake(wave(48_000, music(1, 96_000)), "sound.format=opus");

        assertThat(worstAfterSeeks(sound, samples(sound)[0])).isLessThan(0.005);
    }

    @Test
    void opusCanBeReadBeyondItsEndIntoWhatALoopPlaysNext() {
        // Half a cycle is left over, so going round and going on differ in sign.
        Sound sound = sounds.bake(wave(48_000, tone(1000, 48_000, 5064)), "sound.format=opus");
        SoundStream stream = new SoundStream(sound, OpusDecoder::plain);
        float[][] beyond = new float[1][stream.readableFrames() - 5064];
        stream.read(5064, beyond[0].length, beyond, 0);

        assertThat(beyond[0]).hasSize(128);
        assertThat(clarity(beyond[0], tone(1000, 48_000, 128))).isGreaterThan(15);
    }

    @Test
    void monoIsTheMeanOfBothSides() {
        byte[] file = wave(48_000, new float[] {0.5f, -0.5f}, new float[] {0.25f, 0.5f});

        assertThat(samples(sounds.bake(file, "sound.mono=true"))).isDeepEqualTo(new float[][] {{0.375f, 0}});
    }

    @Test
    void normalisingSetsThePeakOfWhatIsStored() {
        float[] got = samples(sounds.bake(wave(44_100, music(1, 9000)), "sound.normalize=-20"))[0];

        assertThat(distance(got, new float[got.length])).isBetween(0.1 - STEP, 0.1 + STEP);
    }

    @ParameterizedTest
    @CsvSource({"pcm16, 1.2, 85", "pcm16, 4, 85", "pcm16, 32768, 85", "opus, 4, 25"})
    void aSoundAboveFullScaleIsTurnedDownWhole(String format, double peak, int decibels) {
        float[] sine = signal(9600, frame -> Math.sin(2 * Math.PI * frame / 48));
        int[] floats = IntStream.range(0, sine.length)
                .map(frame -> Float.floatToIntBits((float) (peak * sine[frame])))
                .toArray();
        byte[] file = riff(format(3, 1, 48_000, 4, 32), chunk("data", ints(floats)));

        assertThat(clarity(samples(sounds.bake(file, "sound.format=" + format))[0], sine))
                .isGreaterThan(decibels);
        assertThat(sounds.bakery(file).warnings().contains("turned down")).isEqualTo(peak > 2);
    }

    @Test
    void aPeakThatLiesBetweenTheSourcesSamplesIsNotClippedByResampling() {
        // A quarter of the rate, sampled 45 degrees off its peaks, and faded so that its ends are smooth.
        DoubleUnaryOperator wave =
                at -> Math.sin(Math.PI * (at / 2 + 0.25)) * Math.pow(Math.sin(Math.PI * at / 4000), 2);
        float[] got = samples(sounds.bake(wave(24_000, signal(4000, frame -> 1.4 * wave.applyAsDouble(frame)))))[0];

        assertThat(clarity(got, signal(8000, frame -> wave.applyAsDouble(frame / 2.0))))
                .isGreaterThan(70);
    }

    @Test
    void aKeptVorbisSourceAboveFullScaleIsExtractedUnclipped() throws IOException {
        byte[] file = ffmpeg(wave(8000, tone(440, 8000, 81_000)), "-af volume=4 -f ogg -c:a libvorbis");
        float[] kept = samples(sounds.bake(file))[0];
        float peak = (float) distance(kept, new float[kept.length]);
        byte[] extracted =
                Files.readAllBytes(sounds.bakery(file).extract(BakedSounds.NAME).resolve("audio.wav"));

        assertThat(peak).isGreaterThan(1.5f);
        assertThat(distance(
                        samples(sounds.bake(extracted, EXACT))[0], signal(kept.length, frame -> kept[frame] / peak)))
                .isLessThanOrEqualTo(2 * STEP);
    }

    @Test
    void trimmingCutsSilenceButNeverTheLoop() {
        byte[] file = wave(48_000, signal(1000, frame -> frame >= 300 && frame < 700 ? 0.5 : 0.0005));

        assertThat(samples(sounds.bake(file, "sound.trim=true"))[0])
                .hasSize(400)
                .containsOnly(0.5f);
        assertThat(loop(sounds.bake(file, "sound.trim=true", "sound.loop=[350, 900]")))
                .containsExactly(50, 600);
        assertThat(sounds.bake(file, "sound.trim=-3").frames()).isEqualTo(1);
    }

    @Test
    void loopPointsComeFromTheSamplerChunkUnlessTheSettingsHaveOthers() {
        byte[] sampler = chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 100, 199, 0, 0));
        byte[] file = riff(format(1, 1, 24_000, 2, 16), chunk("data", pcm(tone(440, 24_000, 500))), sampler);

        assertThat(loop(sounds.bake(file))).containsExactly(200, 400);
        assertThat(loop(sounds.bake(file, "sound.loop=7"))).containsExactly(14, 1000);
        assertThat(sounds.bake(file, "sound.loop=false").hasLoop()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "-f ogg -c:a libvorbis, LOOPSTART=480, LOOPLENGTH=960", "-f flac, loop_start=480, Loop_End=1440",
        "-f opus, LOOPSTART=0:00.01, LOOPEND=0.03", "-f mp3, LOOPSTART=480, LOOPLENGTH=960"
    })
    void loopPointsComeFromTags(String format, String start, String end) {
        byte[] file =
                ffmpeg(wave(48_000, tone(440, 48_000, 4800)), format + " -metadata " + start + " -metadata " + end);

        assertThat(loop(sounds.bake(file))).containsExactly(480, 1440);
    }

    @Test
    void aLoopHoldsWholeCyclesAfterResampling() {
        // Three cycles of 101 frames become 329.8 frames, and have to fill 330.
        Sound sound = sounds.bake(wave(44_100, tone(44_100 / 101.0, 44_100, 3000)), "sound.loop=[1010, 1313]");

        assertThat(loop(sound)).containsExactly(1099, 1429);
        assertThat(clarity(Arrays.copyOfRange(samples(sound)[0], 1099, 1429), tone(3, 330, 330)))
                .isGreaterThan(80);
    }

    @Test
    void extractingGivesTheWaveThatWentInAndItsLoop() {
        byte[] file = wave(48_000, music(1, 9001), music(2, 9001));
        Bakery bakery = sounds.bakery(file, "sound.loop=[5, 9]");

        assertThat(bakery.extract(BakedSounds.NAME).resolve("audio.wav")).hasBinaryContent(file);
        assertThat(bakery.info(BakedSounds.NAME))
                .containsEntry("loop", List.of(5, 9))
                .containsEntry("frames", 9001);
    }

    private static double worstAfterSeeks(Sound sound, float[] whole) {
        SoundStream stream = new SoundStream(sound, OpusDecoder::plain);
        float[][] piece = new float[sound.channels()][500];
        double worst = 0;
        for (int frame : new Random(1).ints(30, 0, sound.frames() - 500).toArray()) {
            for (int first : new int[] {frame, 0}) {
                stream.read(first, 500, piece, 0);
                worst = Math.max(worst, distance(piece[0], Arrays.copyOfRange(whole, first, first + 500)));
            }
        }
        return worst;
    }

    private static int[] loop(Sound sound) {
        return new int[] {sound.loopStart(), sound.loopEnd()};
    }

    private static float[] middle(float[] samples) {
        return Arrays.copyOfRange(samples, 600, samples.length - 600);
    }
}
