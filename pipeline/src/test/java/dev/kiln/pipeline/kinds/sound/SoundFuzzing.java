package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;
import static dev.kiln.testing.Waves.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.BakerSubject;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** Audio files, and sounds in each of their formats. Ogg pages and runs of packets get good checksums again. */
public final class SoundFuzzing extends BakerSubject {
    private static final int OGG_CHECKSUM = 22;
    private static final int OGG_HEADER_SIZE = 27;

    private static final Map<String, String> ENCODERS = Map.of(
            "float.rf64", "-f wav -c:a pcm_f32le -rf64 always -t 0.002",
            "microsoft.wav", "-f wav -c:a adpcm_ms -t 0.02",
            "ima.wav", "-f wav -c:a adpcm_ima_wav -t 0.02",
            "ima.aiff", "-f aiff -c:a adpcm_ima_qt -write_id3v2 1 -t 0.01",
            "a.flac", "-f flac -metadata_header_padding 0 -frame_size 192 -t 0.01",
            "layer2.mp3", "-f mp2 -ac 1 -b:a 32k",
            "a.mp3", "-f mp3 -b:a 32k",
            "low.mp3", "-f mp3 -ar 16000",
            "vorbis.ogg", "-f ogg -c:a libvorbis -page_duration 30000",
            "surround.opus", "-f opus -ac 6 -b:a 40k");

    public SoundFuzzing() {
        super(new SoundBaker());
    }

    @Override
    protected void put(Bakery bakery) {
        byte[] wave = wave(44_100, music(1, 3000), music(2, 3000));
        ENCODERS.forEach((name, options) ->
                bakery.put(name, ffmpeg(wave, options + " -metadata LOOPSTART=5 -fflags +bitexact")));
        byte[] mono = ffmpeg(wave, "-f ogg -c:a libvorbis -ac 1 -ar 48000 -t 0.02 -fflags +bitexact");
        String markers = "MARK\0\0\0\24\0\2" + "\0\1\0\0\0\2\2in\0" + "\0\2\0\0\0\7\0\0";
        String instrument = "INST\0\0\0\24" + "\74\0\0\177\1\177\0\0" + "\0\1\0\1\0\2" + "\0".repeat(6);
        byte[] aiff = ffmpeg(wave, "-f aiff -c:a pcm_s24be -t 0.0002");
        bakery.put("chain.ogg", join(mono, mono))
                .put("loop.aiff", join(aiff, (markers + instrument).getBytes(ISO_8859_1)))
                .put("extensible.wav", ffmpeg(wave, "-f wav -c:a pcm_mulaw -ac 6 -t 0.0002 -fflags +bitexact"));
        byte[] sampler = chunk("smpl", ints(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 2, 9, 0, 0));
        // Vorbis is kept as it is only beyond ten seconds, and silence keeps those small.
        byte[] longWave = wave(8000, Arrays.copyOf(music(1, 2000), 81_000), Arrays.copyOf(music(2, 2000), 81_000));
        bakery.put("loop.wav", riff(format(1, 1, 48_000, 2, 16), chunk("data", new byte[40]), sampler))
                .put("kept/vorbis.ogg", ffmpeg(longWave, "-f ogg -c:a libvorbis -fflags +bitexact"))
                .put("kept/opus.wav", wave(48_000, music(1, 6000)))
                .toml("""
                        sound = { format = "pcm16", rate = "keep" }
                        [[rule]]
                        match = "kept/*.ogg"
                        sound.format = "auto"
                        [[rule]]
                        match = "kept/*.wav"
                        sound = { format = "compact", bitrate = 12 }
                        """);
    }

    @Override
    protected List<String> assetsOf(String source) {
        return source.startsWith("kept/") ? List.of() : List.of(source);
    }

    @Override
    protected boolean changes(Entry entry) {
        return entry.name().matches("kept/.*|loop.wav");
    }

    @Override
    protected byte[] mendSource(String name, byte[] file) {
        String text = new String(file, ISO_8859_1) + "OggS";
        ByteBuffer bytes = ByteBuffer.wrap(file).order(LITTLE_ENDIAN);
        for (int page = text.indexOf("OggS"), end; page + OGG_HEADER_SIZE < file.length; page = end) {
            end = text.indexOf("OggS", page + 1);
            bytes.putInt(page + OGG_CHECKSUM, 0);
            int checksum = 0;
            for (int at = page; at < end; at++) {
                checksum ^= file[at] << 24;
                for (int bit = 0; bit < Byte.SIZE; bit++) {
                    checksum = checksum << 1 ^ checksum >> 31 & 0x04C11DB7;
                }
            }
            bytes.putInt(page + OGG_CHECKSUM, checksum);
        }
        return file;
    }

    @Override
    protected byte[] mendPayload(byte[] bytes) {
        ByteBuffer payload = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        try {
            for (int run = 0, start = 0; run < payload.getInt(RUNS + Span.COUNT); run++) {
                int row = payload.getInt(RUNS + Span.OFFSET) + run * RUN_SIZE;
                int end = payload.getInt(row + RUN_END);
                CRC32 checksum = new CRC32();
                checksum.update(bytes, payload.getInt(DATA + Span.OFFSET) + start, end - start);
                payload.putInt(row + RUN_CHECKSUM, (int) checksum.getValue());
                start = end;
            }
            return bytes;
        } catch (IndexOutOfBoundsException beyondMending) {
            return bytes;
        }
    }

    @Override
    protected void use(Object view, Pack pack) {
        Sound sound = (Sound) view;
        sound.preloaded(OpusDecoder::plain);
        int count = Math.min(sound.frames(), 500);
        SoundStream stream = sound.format() == Sound.Format.PCM16 ? null : new SoundStream(sound, OpusDecoder::plain);
        for (int first : new int[] {0, sound.frames() - count, (sound.frames() - count) / 2}) {
            if (stream == null) {
                sound.copySamples(first, count, new short[2 * count]);
            } else {
                stream.read(first, count, new float[2][count], 0);
            }
        }
    }
}
