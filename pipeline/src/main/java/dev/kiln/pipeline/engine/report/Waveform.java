package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lowest and highest sample in each column of a waveform. In a long sound, only each column's start is read.
 */
final class Waveform {
    private static final int LEAST_COLUMNS = 32;
    private static final int MOST_COLUMNS = 600;
    private static final int PCM_FRAMES = 16384;

    /** In a compressed sound each column needs a seek, which decodes about this many seconds. */
    private static final double SEEK_SECONDS = 0.25;

    private static final int FRAMES_AFTER_SEEK = 4096;
    private static final int ROOM_FOR_A_SEEK = 100;
    private static final int MOST_SEEKS = 200;
    private static final int PIECE = 4096;

    private final Sound sound;
    private final @Nullable SoundStream stream;
    private final float[][] piece;
    private final short[] samples;

    private Waveform(Sound sound) {
        this.sound = sound;
        this.stream = sound.format() == Sound.Format.PCM16 ? null : new SoundStream(sound, OpusDecoder::plain);
        this.piece = new float[sound.channels()][PIECE];
        this.samples = new short[sound.channels() * PIECE];
    }

    /** For each channel, in Base64, a signed byte for the low and one for the high of each column. */
    static Map<String, @Nullable Object> of(Sound sound, int room) {
        int columns = Math.min(sound.frames(), within(room / (2 * sound.channels()), MOST_COLUMNS));
        int framesRead = PCM_FRAMES;
        if (sound.format() != Sound.Format.PCM16) {
            int seeks = within(room / ROOM_FOR_A_SEEK, MOST_SEEKS);
            boolean isLong = sound.duration() > seeks * SEEK_SECONDS;
            columns = isLong ? Math.min(columns, seeks) : columns;
            framesRead = isLong ? FRAMES_AFTER_SEEK : Integer.MAX_VALUE;
        }
        byte[][] peaks = new Waveform(sound).measure(columns, framesRead);
        return Json.object(
                "channels",
                Arrays.stream(peaks).map(Base64.getEncoder()::encodeToString).toList(),
                "sampled",
                (long) framesRead * columns < sound.frames());
    }

    private static int within(int columns, int most) {
        return Math.max(LEAST_COLUMNS, Math.min(most, columns));
    }

    private byte[][] measure(int columns, int framesRead) {
        byte[][] peaks = new byte[sound.channels()][2 * columns];
        for (int column = 0; column < columns; column++) {
            long start = (long) sound.frames() * column / columns;
            long end = Math.min(start + framesRead, (long) sound.frames() * (column + 1) / columns);
            for (long frame = start; frame < end; frame += PIECE) {
                int count = (int) Math.min(PIECE, end - frame);
                read((int) frame, count);
                for (int channel = 0; channel < peaks.length; channel++) {
                    widen(peaks[channel], 2 * column, piece[channel], count);
                }
            }
        }
        return peaks;
    }

    private void read(int frame, int count) {
        if (stream != null) {
            stream.read(frame, count, piece, 0);
            return;
        }
        sound.copySamples(frame, count, samples);
        for (int channel = 0; channel < piece.length; channel++) {
            for (int i = 0; i < count; i++) {
                piece[channel][i] = samples[i * piece.length + channel] / (float) Short.MAX_VALUE;
            }
        }
    }

    private static void widen(byte[] peaks, int at, float[] values, int count) {
        int low = peaks[at];
        int high = peaks[at + 1];
        for (int i = 0; i < count; i++) {
            int value = Math.round(values[i] * Byte.MAX_VALUE);
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        peaks[at] = (byte) Math.max(low, -Byte.MAX_VALUE);
        peaks[at + 1] = (byte) Math.min(high, Byte.MAX_VALUE);
    }
}
