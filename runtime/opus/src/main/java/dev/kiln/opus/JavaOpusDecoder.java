package dev.kiln.opus;

import dev.kiln.pack.sound.PacketDecoder;
import io.github.jaredmdobson.concentus.OpusDecoder;
import io.github.jaredmdobson.concentus.OpusException;
import java.nio.ByteBuffer;

/** Decodes with Concentus, a port of libopus. Unlike the desktop's decoder it leaves short-lived garbage. */
public final class JavaOpusDecoder implements PacketDecoder {
    private static final int RATE = 48_000;

    /** The size of a packet of 120 ms at the highest bit rate. */
    private static final int MAX_PACKET_SIZE = 8192;

    private static final float FULL_SCALE = 32_768;

    private final OpusDecoder decoder;
    private final byte[] bytes = new byte[MAX_PACKET_SIZE];
    private final short[] interleaved;
    private final int channelCount;

    public JavaOpusDecoder(int channelCount) {
        this.channelCount = channelCount;
        interleaved = new short[MAX_FRAMES * channelCount];
        try {
            decoder = new OpusDecoder(RATE, channelCount);
        } catch (OpusException e) {
            throw new IllegalArgumentException("Opus has 1 or 2 channels, not " + channelCount, e);
        }
    }

    @Override
    public int decode(ByteBuffer packet, float[][] channels) {
        int size = packet.remaining();
        if (size > MAX_PACKET_SIZE) {
            return -1;
        }
        int start = packet.position();
        packet.get(bytes, 0, size).position(start);
        int frames;
        try {
            frames = decoder.decode(bytes, 0, size, interleaved, 0, MAX_FRAMES, false);
        } catch (OpusException | RuntimeException | AssertionError damaged) {
            // Concentus reports a damaged packet with any of these three.
            return -1;
        }
        for (int channel = 0; channel < channelCount; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                channels[channel][frame] = interleaved[frame * channelCount + channel] / FULL_SCALE;
            }
        }
        return frames;
    }

    @Override
    public void reset() {
        decoder.resetState();
    }
}
