package dev.kiln.desktop.audio;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.util.opus.Opus.*;

import dev.kiln.pack.sound.PacketDecoder;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;

/** libopus, with its state in a direct buffer, so that it cannot be freed while the audio thread decodes. */
final class NativeOpusDecoder implements PacketDecoder {
    private static final int RATE = 48_000;

    private final int channelCount;
    private final ByteBuffer state;
    private final FloatBuffer interleaved;

    NativeOpusDecoder(int channelCount) {
        this.channelCount = channelCount;
        this.state = BufferUtils.createByteBuffer(opus_decoder_get_size(channelCount));
        this.interleaved = BufferUtils.createFloatBuffer(MAX_FRAMES * channelCount);
        reset();
    }

    @Override
    public int decode(ByteBuffer packet, float[][] channels) {
        int frames = opus_decode_float(memAddress(state), packet, interleaved, MAX_FRAMES, 0);
        Reference.reachabilityFence(packet);
        for (int channel = 0; channel < channelCount; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                channels[channel][frame] = interleaved.get(frame * channelCount + channel);
            }
        }
        Reference.reachabilityFence(state);
        return frames;
    }

    @Override
    public void reset() {
        opus_decoder_init(memAddress(state), RATE, channelCount);
        Reference.reachabilityFence(state);
    }
}
