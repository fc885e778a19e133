package dev.kiln.pipeline.kinds.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.OPUS_RATE;
import static dev.kiln.pack.internal.layout.SoundLayout.SEAM_FRAMES;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.opus.Opus.*;

import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Meter;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.signal.TimeMap;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/**
 * Encodes samples as Opus packets. The codec rings around a sudden start or end, which would click at a loop's seam. So
 * a short fade-in is encoded before the start, and what a loop would play next is encoded after the end.
 */
final class OpusWriter implements Sink, AutoCloseable {
    private static final int PACKET_FRAMES = OPUS_RATE / 50;
    private static final int MAX_PACKET_BYTES = 1276;

    /**
     * The length of the fade-in. It is short because the encoder removes DC slowly, so a long one's offset would
     * linger.
     */
    private static final int PRE_ROLL_FRAMES = 16;

    /** Enough for the seam, the encoder's delay and the rest of the last packet. */
    private static final int POST_ROLL_FRAMES = 2 * PACKET_FRAMES;

    /** The start of a sound counts as a continuation of its end only if it is at most this many times louder. */
    private static final float MAX_RISE = 4;

    private final SoundPayload payload;
    private final long encoder;
    private final FloatBuffer pending;
    private final ByteBuffer packet;

    private final boolean loopsAtEnd;
    private final float[][] opening;
    private final float[][] postRoll;
    private final Meter ending = new Meter(0);

    /** Each sink receives its own range of the sound. */
    private final List<Sink> sinks;

    OpusWriter(TimeMap timeline, int channels, int kilobitsPerChannel, SoundPayload payload) {
        long frames = timeline.frames();
        Loop loop = timeline.loop();
        this.payload = payload;
        this.loopsAtEnd = loop != null && frames - loop.end() < SEAM_FRAMES;
        long encoreStart = loop != null && loopsAtEnd ? loop.start() + frames - loop.end() : 0;
        this.postRoll = new float[channels][POST_ROLL_FRAMES];
        this.opening = new float[channels][PACKET_FRAMES];
        this.sinks = List.of(
                copyInto(opening).between(0, PACKET_FRAMES),
                ((Sink) (unused, offset, count) -> encodeOpening()).between(PACKET_FRAMES - 1, PACKET_FRAMES),
                ((Sink) this::encode).between(PACKET_FRAMES, frames),
                copyInto(postRoll).between(encoreStart, encoreStart + POST_ROLL_FRAMES),
                ending.between(frames - PACKET_FRAMES, frames));

        this.encoder = opus_encoder_create(OPUS_RATE, channels, OPUS_APPLICATION_AUDIO, null);
        if (encoder == NULL) {
            throw new OutOfMemoryError("no memory for an Opus encoder");
        }
        opus_encoder_ctl(encoder, OPUS_SET_BITRATE(1000 * kilobitsPerChannel * channels));
        opus_encoder_ctl(encoder, OPUS_SET_COMPLEXITY(10));
        // The speech mode does not preserve the waveform, and takes much longer to settle after a seek.
        opus_encoder_ctl(encoder, OPUS_SET_SIGNAL(OPUS_SIGNAL_MUSIC));
        this.pending = memAllocFloat(PACKET_FRAMES * channels);
        this.packet = memAlloc(MAX_PACKET_BYTES);
    }

    @Override
    public void accept(float[][] channels, int offset, int count) {
        for (Sink sink : sinks) {
            sink.accept(channels, offset, count);
        }
    }

    /**
     * Encodes the fade-in, which is the opening mirrored in time and inverted, so that value and slope are continuous.
     */
    private void encodeOpening() {
        float[][] preRoll = new float[opening.length][PRE_ROLL_FRAMES];
        for (int channel = 0; channel < opening.length; channel++) {
            for (int i = 0; i < PRE_ROLL_FRAMES; i++) {
                float t = (float) i / PRE_ROLL_FRAMES;
                preRoll[channel][i] =
                        (2 * opening[channel][0] - opening[channel][PRE_ROLL_FRAMES - i]) * t * t * (3 - 2 * t);
            }
        }
        encode(preRoll, 0, PRE_ROLL_FRAMES);
        encode(opening, 0, PACKET_FRAMES);
    }

    /** Writes the last packets, and returns the frames that a decoder gives before the sound's first. */
    int finish() {
        int delay;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer lookahead = stack.mallocInt(1);
            opus_encoder_ctl(encoder, OPUS_GET_LOOKAHEAD(lookahead));
            delay = lookahead.get(0);
        }
        // Do not follow a quiet end with a loud start, whose coding noise would spread back into the quiet part.
        Meter start = new Meter(0);
        start.accept(postRoll, 0, POST_ROLL_FRAMES);
        float allowed = MAX_RISE * ending.peak();
        float gain = loopsAtEnd || start.peak() <= allowed ? 1 : allowed / start.peak();
        int needed = pending.position() / postRoll.length + delay + SEAM_FRAMES;
        int count = delay + SEAM_FRAMES + Math.floorMod(-needed, PACKET_FRAMES);
        ((Sink) this::encode).amplified(gain).accept(postRoll, 0, count);
        return delay + PRE_ROLL_FRAMES;
    }

    private static Sink copyInto(float[][] copy) {
        return new Sink() {
            private int filled;

            @Override
            public void accept(float[][] channels, int offset, int count) {
                for (int channel = 0; channel < copy.length; channel++) {
                    System.arraycopy(channels[channel], offset, copy[channel], filled, count);
                }
                filled += count;
            }
        };
    }

    private void encode(float[][] channels, int offset, int count) {
        for (int frame = offset; frame < offset + count; frame++) {
            for (float[] channel : channels) {
                pending.put(channel[frame]);
            }
            if (!pending.hasRemaining()) {
                int size = opus_encode_float(encoder, pending.clear(), PACKET_FRAMES, packet.clear());
                if (size <= 0) {
                    throw new IllegalStateException("libopus failed: " + opus_strerror(size));
                }
                payload.addPacket(packet.limit(size), PACKET_FRAMES);
            }
        }
    }

    @Override
    public void close() {
        opus_encoder_destroy(encoder);
        memFree(pending);
        memFree(packet);
    }
}
