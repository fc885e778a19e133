package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pipeline.kinds.sound.Decoded.*;
import static dev.kiln.testing.Waves.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.sound.Sound;
import dev.kiln.testing.BakedSounds;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file is called {@code a.wav}, whatever it holds. */
class SourceFormatsTest {
    private static final int FRAMES = 30_011;
    private static final float[][] MUSIC = {music(1, FRAMES), music(2, FRAMES)};
    private static final byte[] SOURCE = wave(44_100, MUSIC);

    private BakedSounds sounds;

    @BeforeEach
    void start(@TempDir Path folder) {
        sounds = new BakedSounds(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-f wav -c:a pcm_s24le",
                "-f wav -c:a pcm_s32le -rf64 always",
                "-f wav -c:a pcm_f32le -seekable 0",
                "-f wav -c:a pcm_f64le",
                "-f aiff",
                "-f aiff -c:a pcm_s24be",
                "-f aiff -c:a pcm_s16le",
                "-f aiff -c:a pcm_f32be",
                "-f flac -compression_level 0",
                "-f flac -seekable 0",
                "-f flac -ch_mode mid_side -compression_level 12",
                "-f flac -ch_mode right_side -sample_fmt s32"
            })
    void losslessFilesGiveTheSamplesThatWentIn(String options) {
        assertIsTheSource(ffmpeg(SOURCE, options));
    }

    @ParameterizedTest
    @CsvSource({
        "-f wav -c:a pcm_u8, 2",
        "-f wav -c:a pcm_alaw, 2",
        "-f wav -c:a pcm_mulaw, 2",
        "-f aiff -c:a pcm_s8, 2",
        "-f flac -af volume=0.937 -sample_fmt s32, 2",
        "-f mp3 -q:a 2, 2",
        "-f mp3 -b:a 320k -ar 32000, 2",
        "-f mp3 -write_xing 0, 2",
        "-f mp3 -ar 22050, 2",
        "-f mp3 -ar 8000 -ac 1, 1",
        "-f mp2, 2",
        "-f wav -c:a libmp3lame, 2"
    })
    void otherFilesGiveWhatFfmpegDecodes(String options, int channels) {
        byte[] file = ffmpeg(SOURCE, options);
        float[][] wanted = decodedByFfmpeg(file, channels);
        float[][] got = samples(sounds.bake(file, EXACT));

        assertThat(got[0].length).isEqualTo(wanted[0].length);
        for (int channel = 0; channel < channels; channel++) {
            assertThat(distance(got[channel], wanted[channel])).isLessThanOrEqualTo(2 * STEP);
        }
    }

    /** ffmpeg leaves some padding on these, so the length is held against the source's. */
    @ParameterizedTest
    @CsvSource({
        "-f ogg -c:a libvorbis, 30011, 0",
        "-f ogg -c:a libvorbis -q:a 10 -page_duration 20000, 30011, 0",
        "-f ogg -c:a libvorbis -q:a -1, 30011, 0",
        "-f wav -c:a adpcm_ms, 30011, 1012",
        "-f wav -c:a adpcm_ima_wav, 30011, 1017",
        "-f aiff -c:a adpcm_ima_qt, 30011, 64"
    })
    void blockCodecsGiveWhatFfmpegDecodesLessAnyPaddingThatTheyState(String options, int frames, int unstatedPadding) {
        byte[] file = ffmpeg(SOURCE, options);
        float[][] wanted = decodedByFfmpeg(file, 2);
        float[][] got = samples(sounds.bake(file, EXACT));

        assertThat(got[0].length).isBetween(frames, frames + unstatedPadding);
        assertThat(distance(got[0], wanted[0])).isLessThanOrEqualTo(2 * STEP);
        assertThat(distance(got[1], wanted[1])).isLessThanOrEqualTo(2 * STEP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f opus", "-f mp3", "-f ogg -c:a libvorbis"})
    void encoderDelayAndPaddingAreRemoved(String options) {
        float[] tone = tone(440, 48_000, 10_007);
        float[] got = samples(sounds.bake(ffmpeg(wave(48_000, tone), options), EXACT))[0];

        assertThat(got.length).isEqualTo(tone.length);
        assertThat(clarity(got, tone)).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-f wav", "-f flac", "-f ogg -c:a libvorbis -q:a 8", "-f opus -b:a 512k"})
    void surroundIsMixedDownByWhereItsChannelsStand(String options) {
        int[] hertz = {300, 500, 700, 40, 1100, 1300};
        float[][] surround =
                Arrays.stream(hertz).mapToObj(each -> tone(each, 48_000, 9600)).toArray(float[][]::new);
        float[][] got = samples(sounds.bake(ffmpeg(wave(48_000, surround), "-channel_layout 5.1 " + options)));

        double half = Math.sqrt(0.5);
        for (int side = 0; side < 2; side++) {
            float[] front = surround[side];
            float[] back = surround[4 + side];
            float[] wanted = signal(9600, i -> (front[i] + half * surround[2][i] + half * back[i]) / (1 + 2 * half));
            assertThat(clarity(got[side], wanted)).isGreaterThan(20);
        }
    }

    @Test
    void chunksMayBeOddUnpaddedUnknownAndInAnyOrder() {
        byte[] unpadded = Arrays.copyOf(chunk("junk", new byte[5]), 13);
        byte[] format = format(1, 2, 44_100, 4, 16);

        assertIsTheSource(riff(chunk("note", new byte[3]), chunk("data", pcm(MUSIC)), unpadded, format));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 0x7FFF_F000})
    void anUnsetLengthMeansTheRestOfTheFile(int size) {
        byte[] file = SOURCE.clone();
        System.arraycopy(ints(size), 0, file, 4, 4);
        System.arraycopy(ints(size), 0, file, 40, 4);

        assertIsTheSource(file);
    }

    @Test
    void bigEndianWavesAreRead() {
        ByteBuffer file = ByteBuffer.allocate(50).put("RIFX\0\0\0\52WAVEfmt ".getBytes(ISO_8859_1));
        file.putInt(16).putShort((short) 1).putShort((short) 1).putInt(8000).putInt(24_000);
        file.putShort((short) 3)
                .putShort((short) 24)
                .put("data".getBytes(ISO_8859_1))
                .putInt(6);
        file.put(new byte[] {0x40, 0, 0, (byte) 0xE0, 0, 0});

        assertThat(samples(sounds.bake(file.array(), EXACT))[0]).containsExactly(0.5f, -0.25f);
    }

    @Test
    void twentyFourBitsAreFoundAtEitherEndOfFourBytes() {
        for (byte[] data :
                new byte[][] {ints(0x4000_0100, 0xE000_0000), ints(0x40_0001, 0xE0_0000), ints(0x40_0001, 0xFFE0_0000)
                }) {
            Sound sound = sounds.bake(riff(format(1, 1, 8000, 4, 24), chunk("data", data)), EXACT);
            assertThat(samples(sound)[0]).containsExactly(0.5f, -0.25f);
        }
    }

    @Test
    void tagsAndCoverArtAroundTheSoundAreSkipped() {
        byte[] mp3 = ffmpeg(SOURCE, "-f mp3 -id3v2_version 0");
        // A picture may hold anything, even what looks like frames.
        byte[] id3 = join("ID3\3\0\0\0\0\100\0APIC\0\0\37\366\0\0".getBytes(ISO_8859_1), Arrays.copyOf(mp3, 8182));
        byte[] trailer = Arrays.copyOf("TAGtitle".getBytes(ISO_8859_1), 128);

        assertIsTheSource(join(id3, ffmpeg(SOURCE, "-f flac -seekable 0"), trailer));
        assertThat(samples(sounds.bake(join(id3, new byte[100], mp3, trailer), EXACT)))
                .isDeepEqualTo(samples(sounds.bake(mp3, EXACT)));
    }

    @Test
    void anMp3WithNoLameTagIsCutByItsItunesComment() {
        // LAME's delay is 576 frames, and the length is 10,007.
        String comment = "\0engiTunSMPB\0 00000000 00000240 000003A9 0000000000002717 00000000";
        String id3 = "ID3\2\0\0\0\0\0" + (char) (6 + comment.length()) + "COM\0\0" + (char) comment.length() + comment;
        float[] tone = tone(440, 48_000, 10_007);
        byte[] mp3 = ffmpeg(wave(48_000, tone), "-f mp3 -write_xing 0");
        float[] got = samples(sounds.bake(join(id3.getBytes(ISO_8859_1), mp3)))[0];

        assertThat(got.length).isEqualTo(tone.length);
        assertThat(clarity(got, tone)).isGreaterThan(20);
    }

    @Test
    void anAiffGivesItsSustainLoop() {
        String markers = "MARK\0\0\0\24\0\2" + "\0\1\0\0\0\12\2in\0" + "\0\2\0\0\1\0\0\0";
        String instrument = "INST\0\0\0\24" + "\74\0\0\177\1\177\0\0" + "\0\1\0\1\0\2" + "\0".repeat(6);
        Sound sound = sounds.bake(join(ffmpeg(SOURCE, "-f aiff"), (markers + instrument).getBytes(ISO_8859_1)), EXACT);

        assertThat(new int[] {sound.loopStart(), sound.loopEnd()}).containsExactly(10, 256);
    }

    @Test
    void aChainOfOggStreamsIsJoined() {
        float[] first = tone(440, 48_000, 5003);
        float[] second = tone(660, 48_000, 7001);
        byte[] chain =
                join(ffmpeg(wave(48_000, first), "-f ogg -c:a libvorbis"), ffmpeg(wave(48_000, second), "-f opus"));
        float[] got = samples(sounds.bake(chain))[0];

        assertThat(got.length).isEqualTo(5003 + 7001);
        assertThat(clarity(got, first)).isGreaterThan(20);
        assertThat(clarity(Arrays.copyOfRange(got, 5003, got.length), second)).isGreaterThan(20);
    }

    @Test
    void theSoundIsPickedFromAmongOtherOggStreams() {
        String video = "-f lavfi -i testsrc=d=1:s=64x64 -map 1 -map 0 -c:v libtheora -c:a libvorbis -f ogg";

        assertThat(samples(sounds.bake(ffmpeg(SOURCE, video), EXACT)))
                .isDeepEqualTo(samples(sounds.bake(ffmpeg(SOURCE, "-c:a libvorbis -f ogg"), EXACT)));
    }

    private void assertIsTheSource(byte[] file) {
        Sound sound = sounds.bake(file, EXACT);
        assertThat(sound.rate()).isEqualTo(44_100);
        assertThat(samples(sound)).isDeepEqualTo(channels(ByteBuffer.wrap(pcm(MUSIC)), 2));
    }

    private static float[][] decodedByFfmpeg(byte[] file, int channels) {
        return channels(ByteBuffer.wrap(ffmpeg(file, "-f s16le")), channels);
    }
}
