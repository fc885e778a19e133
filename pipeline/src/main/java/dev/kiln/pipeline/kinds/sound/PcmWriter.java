package dev.kiln.pipeline.kinds.sound;

import dev.kiln.pipeline.kinds.sound.signal.Sink;
import java.nio.ByteBuffer;

/** Rounds samples to 16 bits, with no dither, so that a 16-bit source comes through unchanged. */
final class PcmWriter implements Sink {
    private final SoundPayload payload;
    private float peak;

    PcmWriter(SoundPayload payload) {
        this.payload = payload;
    }

    /** Returns the gain that lowers a sound just enough to avoid clipping. */
    static float gainToFit(float peak) {
        return peak > 1 ? 1 / peak : 1;
    }

    static short round(float sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sample * 32768)));
    }

    @Override
    public void accept(float[][] channels, int offset, int count) {
        ByteBuffer data = payload.addData(count * channels.length * Short.BYTES);
        for (int frame = offset; frame < offset + count; frame++) {
            for (float[] channel : channels) {
                peak = Math.max(peak, Math.abs(channel[frame]));
                data.putShort(round(channel[frame]));
            }
        }
    }

    /** The greatest magnitude so far, before rounding. */
    float peak() {
        return peak;
    }
}
