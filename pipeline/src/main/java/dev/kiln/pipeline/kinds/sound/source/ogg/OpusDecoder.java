package dev.kiln.pipeline.kinds.sound.source.ogg;

import static dev.kiln.pack.internal.layout.SoundLayout.OPUS_RATE;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.util.opus.Opus.OPUS_OK;
import static org.lwjgl.util.opus.Opus.opus_packet_get_nb_samples;
import static org.lwjgl.util.opus.OpusMultistream.*;

import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;

/**
 * Decodes any number of channels with libopus. Its state is in direct buffers, so it needs no closing. Packets may be
 * on the heap.
 */
public final class OpusDecoder implements PacketDecoder {
    private final int streams;
    private final int stereoStreams;
    private final ByteBuffer mapping;
    private final ByteBuffer state;
    private final FloatBuffer interleaved;
    private ByteBuffer copy = BufferUtils.createByteBuffer(4096);

    OpusDecoder(int streams, int stereoStreams, byte[] mapping) {
        if (streams < 1 || streams > mapping.length || stereoStreams > streams) {
            throw badLayout();
        }
        this.streams = streams;
        this.stereoStreams = stereoStreams;
        this.mapping = BufferUtils.createByteBuffer(mapping.length).put(0, mapping);
        this.state = BufferUtils.createByteBuffer(opus_multistream_decoder_get_size(streams, stereoStreams));
        this.interleaved = BufferUtils.createFloatBuffer(MAX_FRAMES * mapping.length);
        reset();
    }

    /** A decoder of one mono or stereo stream. */
    public static OpusDecoder plain(int channels) {
        if (channels > 2) {
            throw badLayout();
        }
        return new OpusDecoder(1, channels - 1, channels == 1 ? new byte[] {0} : new byte[] {0, 1});
    }

    private static RuntimeException badLayout() {
        return AudioFile.damaged("its Opus header has a channel layout that makes no sense");
    }

    int measure(ByteBuffer packet) {
        int frames = opus_packet_get_nb_samples(copied(packet), OPUS_RATE);
        Reference.reachabilityFence(this);
        return frames;
    }

    @Override
    public int decode(ByteBuffer packet, float[][] channels) {
        ByteBuffer bytes = copied(packet);
        int frames = nopus_multistream_decode_float(
                memAddress(state), memAddress(bytes), bytes.remaining(), memAddress(interleaved), MAX_FRAMES, 0);
        for (int channel = 0; channel < channels.length; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                channels[channel][frame] = interleaved.get(frame * channels.length + channel);
            }
        }
        Reference.reachabilityFence(this);
        return frames;
    }

    @Override
    public void reset() {
        int status = opus_multistream_decoder_init(memAddress(state), OPUS_RATE, streams, stereoStreams, mapping);
        Reference.reachabilityFence(this);
        if (status != OPUS_OK) {
            throw badLayout();
        }
    }

    private ByteBuffer copied(ByteBuffer packet) {
        if (copy.capacity() < packet.remaining()) {
            copy = BufferUtils.createByteBuffer(packet.remaining());
        }
        return copy.limit(packet.remaining()).put(0, packet, packet.position(), packet.remaining());
    }
}
