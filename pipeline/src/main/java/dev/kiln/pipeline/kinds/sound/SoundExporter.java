package dev.kiln.pipeline.kinds.sound;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.sound.signal.Meter;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a sound, and writes it as a 16-bit WAV file. */
public final class SoundExporter implements Exporter<Sound> {
    private static final int PIECE = 8192;
    private static final int WAVE_HEADER_SIZE = 44;

    @Override
    public Kind<Sound> kind() {
        return Sound.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Sound sound, Pack pack) {
        return Json.object(
                "format", sound.format(),
                "channels", sound.channels(),
                "rate", sound.rate(),
                "frames", sound.frames(),
                "seconds", Math.round(sound.duration() * 1000) / 1000.0,
                "loop", sound.hasLoop() ? List.of(sound.loopStart(), sound.loopEnd()) : null);
    }

    @Override
    public void extract(Sound sound, Pack pack, ExportedFiles files) throws IOException {
        int channels = sound.channels();
        SoundStream stream = sound.format() == Sound.Format.PCM16 ? null : new SoundStream(sound, OpusDecoder::plain);
        float[][] decoded = new float[channels][PIECE];
        float gain = stream == null ? 1 : PcmWriter.gainToFit(peak(sound, decoded));
        short[] samples = new short[channels * PIECE];
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(LITTLE_ENDIAN);
        try (OutputStream file = files.create("audio.wav")) {
            file.write(waveHeader(sound));
            for (int frame = 0; frame < sound.frames(); frame += PIECE) {
                int count = Math.min(PIECE, sound.frames() - frame);
                if (stream == null) {
                    sound.copySamples(frame, count, samples);
                } else {
                    stream.read(frame, count, decoded, 0);
                    for (int i = 0; i < count * channels; i++) {
                        samples[i] = PcmWriter.round(gain * decoded[i % channels][i / channels]);
                    }
                }
                bytes.asShortBuffer().put(samples);
                file.write(bytes.array(), 0, count * channels * Short.BYTES);
            }
        }
    }

    /** Opus and Vorbis decode to floats, which may pass full scale. In a game, the mixer's limiter takes care of that. */
    private static float peak(Sound sound, float[][] piece) {
        SoundStream stream = new SoundStream(sound, OpusDecoder::plain);
        Meter meter = new Meter(0);
        for (int frame = 0; frame < sound.frames(); frame += PIECE) {
            int count = Math.min(PIECE, sound.frames() - frame);
            stream.read(frame, count, piece, 0);
            meter.accept(piece, 0, count);
        }
        return meter.peak();
    }

    /** Sizes beyond 4 GiB are left unset, which readers take to mean the rest of the file. */
    private static byte[] waveHeader(Sound sound) {
        int frameSize = sound.channels() * Short.BYTES;
        long size = (long) sound.frames() * frameSize;
        return ByteBuffer.allocate(WAVE_HEADER_SIZE)
                .order(LITTLE_ENDIAN)
                .put("RIFF".getBytes(US_ASCII))
                .putInt((int) Math.min(size + WAVE_HEADER_SIZE - 8, 0xFFFF_FFFFL))
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) sound.channels())
                .putInt(sound.rate())
                .putInt(sound.rate() * frameSize)
                .putShort((short) frameSize)
                .putShort((short) Short.SIZE)
                .put("data".getBytes(US_ASCII))
                .putInt((int) Math.min(size, 0xFFFF_FFFFL))
                .array();
    }
}
