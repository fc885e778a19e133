package dev.kiln.pipeline.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;
import static dev.kiln.testing.Waves.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.sound.signal.Meter;
import dev.kiln.pipeline.sound.source.OpusDecoder;
import dev.kiln.pipeline.sound.source.Recording;
import dev.kiln.pipeline.sound.source.Recordings;
import dev.kiln.testing.BakedSounds;
import dev.kiln.testing.Soak;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where damage is random, checksums are made good again, so that it reaches the code behind them. */
class DamagedSoundsTest {
    private static final int ROUNDS = Soak.rounds(150, 3000);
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-f wav -c:a pcm_f32le -rf64 always",
                "-f wav -c:a adpcm_ms",
                "-f wav -c:a adpcm_ima_wav",
                "-f aiff -c:a adpcm_ima_qt -write_id3v2 1",
                "-f flac -metadata_header_padding 0",
                "-f mp3",
                "-f mp3 -ar 16000",
                "-f ogg -c:a libvorbis -page_duration 30000",
                "-f opus -ac 6"
            })
    void aDamagedFileGivesTheFramesThatItPromisesOrABakeException(String options) {
        byte[] whole = ffmpeg(SOURCE, options + " -metadata LOOPSTART=5 -fflags +bitexact");
        Random random = new Random(Soak.seed());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] file = damage(whole, random);
            repairOggPages(file);
            try {
                Recording recording = Recordings.open(new InMemory(file), (problem, remedy) -> {});
                Meter meter = new Meter(-1);
                recording.samples().accept(meter);
                assertThat(meter.end()).as("round %d", round).isEqualTo(recording.frames());
            } catch (BakeException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pcm16", "opus", "auto"})
    void aDamagedPayloadGivesSamplesOrAPackException(String format) {
        byte[] file = format.equals("auto")
                ? ffmpeg(wave(8000, music(1, 81_000), music(2, 81_000)), "-f ogg -c:a libvorbis")
                : SOURCE;
        byte[] whole = sounds.payload(file, "sound.format=" + format).array();
        Random random = new Random(Soak.seed());
        int refused = 0;
        for (int round = 0; round < 2 * ROUNDS; round++) {
            ByteBuffer payload = ByteBuffer.wrap(damage(whole, random)).order(LITTLE_ENDIAN);
            if (payload.limit() == whole.length) {
                repairRuns(payload, ByteBuffer.wrap(whole).order(LITTLE_ENDIAN));
            }
            try {
                readHereAndThere(BakedSounds.view(payload), random);
            } catch (PackException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private static void readHereAndThere(Sound sound, Random random) {
        int count = Math.min(sound.frames(), 3000);
        SoundStream stream = sound.format() == Sound.Format.PCM16 ? null : new SoundStream(sound, OpusDecoder::plain);
        for (int first : new int[] {0, sound.frames() - count, random.nextInt(sound.frames() - count + 1)}) {
            if (stream == null) {
                sound.copySamples(first, count, new short[2 * count]);
            } else {
                stream.read(first, count, new float[2][count], 0);
            }
        }
    }

    /** Changes a few bytes, more often near the start, and now and then cuts off the end. */
    private static byte[] damage(byte[] whole, Random random) {
        byte[] bytes = Arrays.copyOf(whole, random.nextInt(8) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
        for (int changes = random.nextInt(4); changes >= 0; changes--) {
            int at = random.nextInt(random.nextBoolean() ? bytes.length : Math.min(bytes.length, 100));
            bytes[at] = (byte) new int[] {0, -1, 0x7F, bytes[at] ^ 1 << random.nextInt(8)}[random.nextInt(4)];
        }
        return bytes;
    }

    private static void repairOggPages(byte[] file) {
        String text = new String(file, ISO_8859_1) + "OggS";
        ByteBuffer bytes = ByteBuffer.wrap(file).order(LITTLE_ENDIAN);
        for (int page = text.indexOf("OggS"); page + 27 < file.length; page = text.indexOf("OggS", page + 1)) {
            bytes.putInt(page + 22, 0);
            int checksum = 0;
            for (int at = page, end = text.indexOf("OggS", page + 1); at < end; at++) {
                checksum ^= file[at] << 24;
                for (int bit = 0; bit < 8; bit++) {
                    checksum = checksum << 1 ^ (checksum < 0 ? 0x04C11DB7 : 0);
                }
            }
            bytes.putInt(page + 22, checksum);
        }
    }

    private static void repairRuns(ByteBuffer payload, ByteBuffer whole) {
        int data = whole.getInt(DATA + Span.OFFSET);
        for (int run = 0, start = 0; run < whole.getInt(RUNS + Span.COUNT); run++) {
            int row = whole.getInt(RUNS + Span.OFFSET) + run * RUN_SIZE;
            CRC32 checksum = new CRC32();
            checksum.update(payload.array(), data + start, whole.getInt(row + RUN_END) - start);
            payload.putInt(row + RUN_CHECKSUM, (int) checksum.getValue());
            start = whole.getInt(row + RUN_END);
        }
    }

    private String errors(byte[] file, String... settings) {
        return sounds.bakery(file, settings).errors();
    }

    private record InMemory(byte[] bytes) implements SourceFile {
        @Override
        public String name() {
            return BakedSounds.NAME;
        }

        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public int read(long position, ByteBuffer into) {
            int count = (int) Math.min(into.remaining(), bytes.length - position);
            into.put(bytes, (int) position, count);
            return count;
        }
    }
}
