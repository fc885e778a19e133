package dev.kiln.pipeline.kinds.sound.source.file;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * A Vorbis stream without its container and comments.
 *
 * @param leadIn the decoded frames that come before the recording's first
 * @param packets gives each audio packet in turn, with the number of frames that decoding it adds
 */
public record VorbisPackets(
        ByteBuffer identification, ByteBuffer setup, long leadIn, Consumer<ObjIntConsumer<ByteBuffer>> packets) {}
