package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;
import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.BakedSounds;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedSoundsTest {
    private static final byte[] SOURCE = wave(44_100, music(1, 6000), music(2, 6000));

    private BakedSounds sounds;

    @BeforeEach
    void start(@TempDir Path folder) {
        sounds = new BakedSounds(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "-f wav -c:a adpcm_yamaha, encoding 0x0020", "-f ipod, MP4", "-f ogg -c:a flac, only 'FLAC'",
        "-f au, 'no WAV, AIFF, FLAC, Ogg or MP3'", "-f wav -t 0, no samples", "-f wav -ar 500, 500 Hz"
    })
    void anUnsupportedFileNamesWhatItIs(String options, String cause) {
        assertThat(errors(ffmpeg(SOURCE, options))).contains("a.wav", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f flac", "-f ogg -c:a libvorbis", "-f opus"})
    void aFileWithChecksumsIsRefusedWhenCutOrChanged(String options) {
        byte[] file = ffmpeg(SOURCE, options);
        assertThat(errors(Arrays.copyOf(file, file.length - 100))).contains("a.wav", "cut off");

        file[file.length - 3] ^= 1;
        assertThat(errors(file)).contains("a.wav", "fails its checksum");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f wav", "-f mp3"})
    void aFileThatOnlyEndsEarlyIsBakedWithAWarning(String options) {
        byte[] file = ffmpeg(SOURCE, options);

        assertThat(sounds.bakery(Arrays.copyOf(file, file.length * 2 / 3)).warnings())
                .contains("cut off");
    }

    @Test
    void anMp3FrameOnWhichTheDecoderDividesByZeroIsRefused() {
        byte[] frame = Arrays.copyOf(HexFormat.of().parseHex("fff36844000c3c2d462fe7840018a0968c4ba92492"), 216);

        assertThat(errors(join(frame, frame, frame, frame))).contains("MP3 frame 0 cannot be decoded");
    }

    @Test
    void aSampleThatIsNotANumberIsRefused() {
        assertThat(errors(riff(format(3, 1, 48_000, 4, 32), chunk("data", ints(0, 0x7FC0_0000)))))
                .contains("NaN");
    }

    @Test
    void aLoopOutsideTheSoundIsAnErrorInTheSettingsAndAWarningInTheFile() {
        byte[] sampler = chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 100, 199, 0, 0));
        byte[] file = riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[100]), sampler);

        assertThat(errors(file, "sound.loop=[10, 51]")).contains("sound.loop from frame 10 to 51", "50 frames");
        assertThat(sounds.bakery(file).warnings()).contains("from frame 100 to 200", "ignored");
    }

    @Test
    void aLoopThatDoesNotRunForwardsIsRefusedUnlessTheSettingsReplaceIt() {
        byte[] sampler = chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 1, 10, 19, 0, 0));
        byte[] file = riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[100]), sampler);

        assertThat(errors(file)).contains("a.wav", "to and fro", "[10, 20]");
        assertThat(sounds.bake(file, "sound.loop=[10, 20]").loopEnd()).isEqualTo(20);
    }

    @Test
    void moreSamplesThanAnAssetCanHoldAreRefusedFromTheHeader() {
        byte[] file = ffmpeg(SOURCE, "-f flac");
        ByteBuffer.wrap(file).putInt(22, 1_000_000_000); // The stream info's length. Decoding would find it cut off.

        assertThat(errors(file, "sound.format=pcm16")).contains("a.wav", "MiB that one asset may have");
    }

    private String errors(byte[] file, String... settings) {
        return sounds.bakery(file, settings).errors();
    }
}
