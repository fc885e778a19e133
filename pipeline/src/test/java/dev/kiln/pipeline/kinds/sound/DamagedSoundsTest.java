package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;
import static dev.kiln.testing.Waves.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.BakedSounds;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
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
    @ValueSource(strings = {"-f wav", "-f aiff", "-f mp3"})
    void aFileThatEndsBeforeItsStatedLengthIsRefused(String options) {
        byte[] file = ffmpeg(SOURCE, options);

        assertThat(errors(Arrays.copyOf(file, file.length * 2 / 3))).contains("a.wav", "cut off", "restore it");
    }

    @Test
    void aRecordingWhoseHeaderWasNotUpdatedIsRefused() {
        byte[] file = riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[100]));

        assertThat(errors(join(file, new byte[5000]))).contains("states 100 bytes", "5000 more");
    }

    @ParameterizedTest
    @ValueSource(ints = {136, 144})
    void aLengthThatCountsTheHeadersIsNoCut(int stated) {
        byte[] file = riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[100]));
        file[40] = (byte) stated;

        assertThat(sounds.bake(file).frames()).isEqualTo(50);
    }

    @Test
    void junkInAnMp3IsPassedOverOnlyWhereNoFrameIsLost() {
        // At this rate each frame has 384 bytes.
        byte[] file = ffmpeg(wave(48_000, music(1, 20_000)), "-f mp3 -b:a 128k -id3v2_version 0");
        byte[] head = Arrays.copyOf(file, 6 * 384);
        byte[] tail = Arrays.copyOfRange(file, head.length, file.length);
        assertThat(sounds.bake(join(head, new byte[99], tail)).frames()).isEqualTo(20_000);

        assertThat(errors(join(head, Arrays.copyOfRange(tail, 4, tail.length)))).contains("380 bytes between");
    }

    @Test
    void anMp3ThatStatesNoLengthIsRefusedIfItStopsInTheMiddleOfItsSound() {
        byte[] file = bareMp3(music(1, 20_000));
        for (int rest : new int[] {1, 4, 200, 380}) {
            assertThat(errors(Arrays.copyOf(file, 10 * 384 + rest)))
                    .contains("a.wav", "cut off", "after 10 whole MP3 frames", "export it again");
        }
        // A download that reserved the room for the whole file.
        assertThat(errors(Arrays.copyOf(Arrays.copyOf(file, 5 * 384), file.length)))
                .contains("cut off");
    }

    @Test
    void anUnfinishedLastMp3FrameIsNoCutInAFileThatHasItsEnd() {
        byte[] file = bareMp3(music(1, 20_000));
        byte[] cut = Arrays.copyOf(file, 10 * 384 + 200);
        byte[] tag = Arrays.copyOf(new byte[] {'T', 'A', 'G'}, 128);
        byte[] fallenSilent = Arrays.copyOf(bareMp3(Arrays.copyOf(music(1, 5000), 20_000)), cut.length);
        for (byte[] whole : List.of(join(cut, tag), fallenSilent, Arrays.copyOf(file, 10 * 384 - 3))) {
            assertThat(sounds.bake(whole).frames()).isEqualTo(10 * 1152);
        }
        // Recordings of a stream, which start inside a frame or at one.
        for (int start : new int[] {3 * 384 - 100, 3 * 384}) {
            assertThat(sounds.bake(Arrays.copyOfRange(cut, start, cut.length)).frames())
                    .isEqualTo(7 * 1152);
        }
    }

    @Test
    void aVbriFrameStatesTheLengthOfAnMp3() {
        byte[] file = Arrays.copyOf(bareMp3(music(1, 20_000)), 10 * 384);
        ByteBuffer vbri = ByteBuffer.allocate(384).put(0, file, 0, 4).put(36, new byte[] {'V', 'B', 'R', 'I'});
        assertThat(sounds.bake(join(vbri.putInt(50, 10).array(), file)).frames())
                .isEqualTo(10 * 1152);

        assertThat(errors(join(vbri.putInt(50, 19).array(), file))).contains("states 19 MP3 frames and has 10");
    }

    /** Frames of 384 bytes, with no tag and no stated length. */
    private static byte[] bareMp3(float[] samples) {
        return ffmpeg(wave(48_000, samples), "-f mp3 -b:a 128k -id3v2_version 0 -write_xing 0");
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
    void aLoopOutsideTheSoundIsRefusedInTheSettingsAndInTheFile() {
        byte[] sampler = chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 100, 199, 0, 0));
        byte[] file = riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[100]), sampler);

        assertThat(errors(file, "sound.loop=[10, 51]")).contains("sound.loop from frame 10 to 51", "50 frames");
        assertThat(errors(file)).contains("the file's loop from frame 100 to 200", "sound.loop to false");
        assertThat(sounds.bake(file, "sound.loop=false").hasLoop()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"LOOPLENGTH=9000, 'or to 10, which loops to the end'", "LOOPEND=soon, neither a number"})
    void loopTagsThatMakeNoSenseAreRefusedUnlessTheSettingsReplaceThem(String tag, String words) {
        byte[] file = ffmpeg(SOURCE, "-f flac -metadata LOOPSTART=10 -metadata " + tag);

        assertThat(errors(file)).contains("a.wav", words);
        assertThat(sounds.bake(file, "sound.loop=10", "sound.rate=keep").loopEnd())
                .isEqualTo(6000);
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
