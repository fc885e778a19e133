package dev.kiln.core.mixer;

import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the samples against arithmetic. */
class MixingTest extends MixerFixture {
    @Test
    void aSoundComesOutBitForBitInAnyPieces() {
        float[][] music = {music(1, 1000), music(2, 1000)};
        mixer.play(sound(music));
        short[] wanted = new short[2 * 1400];
        ByteBuffer.wrap(pcm(music))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .get(wanted, 0, 2000);

        short[] piece = new short[2 * 7];
        for (int at = 0; at < wanted.length; at += piece.length) {
            mixer.mix(piece, 7);
            assertThat(piece).isEqualTo(Arrays.copyOfRange(wanted, at, at + piece.length));
        }
        assertThat(mixer.playingCount()).isZero();
    }

    @Test
    void tracksShareASoundAndAddUpWithTheirGainsAndPans() {
        float[] tone = tone(440, RATE, 2000);
        Sound sound = sound(tone);
        mixer.master().gain(0.8f);
        mixer.music().gain(0.5f);
        mixer.play(sound, 0.5f, -1, 1);
        mixer.track(sound).group(mixer.music()).gain(0.6f).pan(0.5f).play();
        float[][] got = mix(2000);

        double far = Math.sqrt(2) * Math.cos(3 * Math.PI / 8);
        assertThat(distance(got[0], signal(2000, i -> tone[i] * 0.8 * (0.5 + 0.3 * far))))
                .isLessThan(STEP);
        assertThat(distance(got[1], signal(2000, i -> tone[i] * 0.8 * 0.3))).isLessThan(STEP);
    }

    @ParameterizedTest
    @CsvSource({"48000, 48000, 0.37", "48000, 48000, 2", "22050, 48000, 1", "48000, 44100, 1.5", "384000, 44100, 8"})
    void pitchAndRatesMultiplyTheFrequency(int soundRate, int mixerRate, float pitch) {
        mixer = mixer(MixerOptions.defaults().rate(mixerRate));
        float[] sine = signal(soundRate, i -> 0.5 * Math.sin(2 * Math.PI * 440 * i / soundRate));
        mixer.play(sounds.bake(wave(soundRate, sine), "sound.rate=keep"), 1, 0, pitch);

        float[] wanted = signal(5000, i -> 0.5 * Math.sin(2 * Math.PI * 440 * pitch * i / mixerRate));
        assertThat(clarity(mix(5000)[1], wanted)).isGreaterThan(65);
    }

    @Test
    void eachSideOfAStereoSoundFollowsTheSplineAtFullScaleAndLeavesTheOtherSilent() {
        // Pairs of opposite extremes make the curve overshoot as far as it can.
        float[] extremes = signal(2000, i -> i / 2 % 2 == 0 ? -1 : 1 - STEP);
        float[] wanted = signal(1000, i -> 0.5 * catmullRom(extremes, i * 0.875));
        for (int side = 0; side < 2; side++) {
            float[][] sides = {new float[2000], new float[2000]};
            sides[side] = extremes;
            mixer = mixer(MixerOptions.defaults());
            mixer.play(sound(sides), 0.5f, 0, 0.875f);
            float[][] got = mix(1000);

            assertThat(distance(got[side], wanted)).isLessThan(STEP);
            assertThat(got[1 - side]).containsOnly(0);
        }
    }

    private static double catmullRom(float[] frames, double position) {
        int at = (int) position;
        double t = position - at;
        double a = at == 0 ? 0 : frames[at - 1];
        double b = frames[at];
        double c = frames[at + 1];
        double d = frames[at + 2];
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    @Test
    void aChangeOfGainIsSpreadOverABlock() {
        Track track = mixer.track(level(0.5)).play();
        mix(BLOCK);
        track.gain(0.2f);

        float[] wanted = signal(2 * BLOCK, i -> 0.5 - 0.4 * Math.min(1, (double) i / BLOCK));
        assertThat(distance(mix(2 * BLOCK)[0], wanted)).isLessThan(1e-6);
    }

    @Test
    void fadesAreStraightLinesAndAFadeOutStops() {
        int frames = 40 * BLOCK;
        double seconds = (double) frames / RATE;
        Track track = mixer.track(level(0.5)).fadeIn(seconds);
        assertThat(distance(mix(frames)[0], signal(frames, i -> 0.5 * i / frames)))
                .isLessThan(1e-5);

        mixer.effects().fadeTo(0.5f, seconds);
        assertThat(distance(mix(frames)[0], signal(frames, i -> 0.5 - 0.25 * i / frames)))
                .isLessThan(1e-5);

        track.fadeOut(seconds);
        float[] wanted = signal(frames + BLOCK, i -> Math.max(0, 0.25 - 0.25 * i / frames));
        assertThat(distance(mix(frames + BLOCK)[0], wanted)).isLessThan(1e-5);
        assertThat(track.isPlaying()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "pcm16, 48000, false, 1, 1",
        "pcm16, 44100, false, 1, 1",
        "pcm16, 44100, true, 1.31, 1",
        "pcm16, 44100, '[1470, 5880]', 1, 1",
        "pcm16, 44100, true, 1.31, 2",
        "compact, 48000, '[1000, 5800]', 0.77, 2",
        "opus, 48000, false, 1, 1",
        "opus, 44100, true, 1, 1",
        "compact, 44100, false, 1, 1",
        "compact, 48000, '[1000, 5800]', 0.77, 1",
        "opus, 48000, '[1000, 5800]', 0.77, 1"
    })
    void aLoopHasNoStepAtItsSeam(String format, int rate, String loop, float pitch, int channels) {
        // 200 Hz fits a tenth of a second, and at this phase is neither flat nor zero at the ends.
        float[] tone = signal(rate / 5, i -> 0.5 * Math.sin(2 * Math.PI * 200 * i / rate + 1));
        float[] quieter = signal(tone.length, i -> tone[i] / 2);
        byte[] file = channels == 1 ? wave(rate, tone) : wave(rate, tone, quieter);
        Sound sound = sounds.bake(file, "sound.format=" + format, "sound.loop=" + loop);
        mixer.track(sound.preloaded(OpusDecoder::plain))
                .looping(true)
                .pitch(pitch)
                .play();
        float[] got = mix(RATE)[0];

        // One frame too many or too few would be a step of 0.007.
        float[] wanted = signal(RATE, i -> 0.5 * Math.sin(2 * Math.PI * 200 * pitch * i / RATE + 1));
        assertThat(sharpestBend(got, 1000, RATE)).isLessThan(format.equals("pcm16") ? 0.0008 : 0.002);
        assertThat(clarity(got, wanted)).isGreaterThan(format.equals("pcm16") ? 60 : 25);
    }

    @Test
    void aKeptVorbisLoopRepeatsItsDecodedFrames() {
        byte[] file = ffmpeg(wave(RATE, music(1, 11 * RATE)), "-f ogg -c:a libvorbis");
        mixer.track(sounds.bake(file, "sound.loop=[20000, 30001]"))
                .looping(true)
                .play();
        float[] got = mix(60_000)[0];

        assertThat(clarity(Arrays.copyOf(got, 30_001), music(1, 30_001))).isGreaterThan(12);
        assertThat(got).isEqualTo(signal(60_000, i -> got[i < 20_000 ? i : 20_000 + (i - 20_000) % 10_001]));
    }

    @Test
    void aLoopThatIsTurnedOffPlaysOnToTheEnd() {
        float[] ramp = signal(2000, i -> i * STEP);
        Track track = mixer.track(sounds.bake(wave(RATE, ramp), "sound.loop=[100, 110]"))
                .looping(true)
                .play();
        assertThat(mix(BLOCK)[0]).isEqualTo(signal(BLOCK, i -> ramp[i < 100 ? i : 100 + i % 10]));
        assertThat(track.position() * RATE).isBetween(105.9, 106.1);

        track.looping(false);
        assertThat(mix(8 * BLOCK)[0]).isEqualTo(signal(8 * BLOCK, i -> 106 + i < 2000 ? ramp[106 + i] : 0));
    }

    @Test
    void theLimiterTurnsALoudMixDownWholeAndThenLetsGo() {
        float[] tone = tone(100, RATE, 19_200);
        mixer.play(sound(tone), 10, 0, 1);
        float[] loud = mix(19_200)[0];
        assertThat(distance(loud, new float[loud.length])).isBetween(0.99, 1.0);
        assertThat(clarity(Arrays.copyOfRange(loud, 4800, 19_200), signal(14_400, i -> 2 * tone[i])))
                .isGreaterThan(50);

        mixer.play(level(0.5));
        assertThat(mix(RATE / 2)[0][RATE / 2 - 1]).isEqualTo(0.5f);
    }
}
