package dev.kiln.pipeline.kinds.sound.source.ogg;

import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import java.nio.ByteBuffer;
import java.util.List;

/** What an Ogg stream holds. One is made by reading the stream's header packets, and then takes the rest in order. */
interface OggCodec {
    int rate();

    List<Speaker> speakers();

    /** The frames at the start that the headers say are no part of the sound. */
    int delay();

    /** The frames that decoding a packet would give, or a negative number if it is damaged. Use this or decode. */
    int measure(ByteBuffer packet);

    /** Decodes a packet, and returns what {@link #measure} would. */
    int decode(ByteBuffer packet, float[][] into);
}
