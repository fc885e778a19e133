package dev.kiln.pipeline.kinds.sound.source.ogg;

import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The codec of an Ogg stream. It is made from the stream's header packets, and then takes the other packets in order.
 */
interface OggCodec {
    int rate();

    List<Speaker> speakers();

    /** The frames at the start that the headers say are no part of the sound. */
    int delay();

    /**
     * Returns the frames that a packet would decode to, or a negative number if it is damaged. Call this or
     * {@link #decode}, not both.
     */
    int measure(ByteBuffer packet);

    /** Decodes a packet, and returns what {@link #measure} would. */
    int decode(ByteBuffer packet, float[][] into);
}
