package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pipeline.kinds.sound.Decoded.samples;
import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.internal.layout.SoundLayout;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.BakedSounds;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompactSoundsTest {
    private static final String COMPACT = "sound.format=compact";
    private static final byte[] SOURCE = wave(44_100, music(1, 22_051), music(2, 22_051));

    private BakedSounds sounds;

    @BeforeEach
    void start(@TempDir Path folder) {
        sounds = new BakedSounds(folder);
    }

    @ParameterizedTest
    @CsvSource({"-f wav, 20", "-f mp3 -b:a 128k, 15", "-f mp3 -ac 1 -b:a 64k, 15"})
    void anEffectIsOpusInThePackAndOnceLoadedHasTheLengthAndTheWaveOfThePlainBake(String options, int decibels) {
        byte[] file = ffmpeg(SOURCE, options);
        Sound plain = sounds.bake(file);
        Sound stored = sounds.bake(file, COMPACT);
        Sound loaded = stored.preloaded(OpusDecoder::plain);

        assertThat(stored.format()).isEqualTo(Sound.Format.OPUS);
        assertThat(loaded.format()).isEqualTo(Sound.Format.PCM16);
        assertThat(loaded.samples().remaining()).isEqualTo(plain.samples().remaining());
        for (int channel = 0; channel < plain.channels(); channel++) {
            assertThat(distance(samples(loaded)[channel], samples(stored)[channel]))
                    .isLessThan(Decoded.STEP);
            assertThat(clarity(samples(loaded)[channel], samples(plain)[channel]))
                    .isGreaterThan(decibels);
        }
    }

    @Test
    void aVorbisEffectIsNotEncodedAgain() {
        byte[] file = ffmpeg(SOURCE, "-f ogg -c:a libvorbis");
        Sound stored = sounds.bake(file, COMPACT);

        assertThat(stored.format()).isEqualTo(Sound.Format.VORBIS);
        assertThat(samples(stored.preloaded(null))).isDeepEqualTo(samples(sounds.bake(file, Decoded.EXACT)));
    }

    @Test
    void aRateOrABitRateThatIsSetIsFollowed() {
        assertThat(sounds.bake(SOURCE, COMPACT, "sound.rate=24000").rate()).isEqualTo(24_000);
        assertThat(sounds.payload(SOURCE, COMPACT, "sound.bitrate=16").remaining() * 8 / 0.5 / 2)
                .isBetween(14_000.0, 22_000.0);
    }

    @ParameterizedTest
    @CsvSource({"80000, PCM16", "80001, OPUS"})
    void tenSecondsAreDecodedWhenTheyLoadAndOneFrameMoreAsItPlays(int frames, Sound.Format loaded) {
        Sound stored = sounds.bake(wave(8000, music(1, frames)), COMPACT);

        assertThat(stored.preloaded(OpusDecoder::plain).format()).isEqualTo(loaded);
    }

    @Test
    void musicAndSoundsThatWereSetToOpusAreNotPreloaded() {
        byte[] music = ffmpeg(wave(8000, music(1, 96_000)), "-f ogg -c:a libvorbis");
        for (Sound sound : new Sound[] {sounds.bake(music, COMPACT), sounds.bake(SOURCE, "sound.format=opus")}) {
            assertThat(sound.preloaded(OpusDecoder::plain)).isSameAs(sound);
        }

        ByteBuffer marked = sounds.payload(music).put(SoundLayout.PRELOAD, (byte) 1);
        assertThatThrownBy(() -> BakedSounds.view(marked)).hasMessageContaining("too many to decode at once");
    }
}
