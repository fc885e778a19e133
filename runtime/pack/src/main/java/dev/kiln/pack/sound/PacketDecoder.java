package dev.kiln.pack.sound;

import java.nio.ByteBuffer;

/**
 * Decodes the packets of one compressed stream, in order. A platform implements this for Opus. Both methods run on the
 * audio thread, so they take no lock and allocate nothing. A decoder is never closed: keep its native state in a direct
 * buffer.
 */
public interface PacketDecoder {
    /** The most frames in a packet: 120 ms of Opus. */
    int MAX_FRAMES = 5760;

    /** Makes decoders of 48 kHz Opus. */
    @FunctionalInterface
    interface Opus {
        /** A decoder that gives 1 or 2 channels. */
        PacketDecoder create(int channels);
    }

    /**
     * Decodes a packet.
     *
     * @param packet a direct buffer whose remaining bytes, at least one, are the packet; they may be anything
     * @param channels an array of {@link #MAX_FRAMES} samples for each channel, to be filled from its start
     * @return the number of frames, or a negative number if the packet is damaged
     */
    int decode(ByteBuffer packet, float[][] channels);

    /** Forgets the packets so far, ahead of a jump. */
    void reset();
}
