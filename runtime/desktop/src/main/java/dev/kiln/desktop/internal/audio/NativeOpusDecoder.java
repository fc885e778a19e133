package dev.kiln.desktop.internal.audio;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_sint32;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.sound.PacketDecoder;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.util.opus.Opus.Functions;

/**
 * Decodes with libopus. Its state lies in a direct buffer that the garbage collector owns, so it cannot be freed while
 * the audio thread decodes.
 */
public final class NativeOpusDecoder implements PacketDecoder {
    private static final int RATE = 48_000;

    /** The size of a packet of 120 ms at the highest bit rate. */
    private static final int MAX_PACKET_SIZE = 8192;

    private static final int PACKET_SIZE_ARGUMENT = 2;

    private final ByteBuffer state;
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(MAX_PACKET_SIZE);
    private final FloatBuffer interleaved;
    private final int channelCount;
    private final NativeCall initialize;
    private final NativeCall decode;

    public static PacketDecoder open(int channels) {
        Natives.prepare();
        return new NativeOpusDecoder(channels);
    }

    private NativeOpusDecoder(int channelCount) {
        this.channelCount = channelCount;
        this.state = BufferUtils.createByteBuffer(org.lwjgl.util.opus.Opus.opus_decoder_get_size(channelCount));
        this.interleaved = BufferUtils.createFloatBuffer(MAX_FRAMES * channelCount);
        FFIType pointer = ffi_type_pointer;
        FFIType number = ffi_type_sint32;
        this.initialize = new NativeCall(Functions.decoder_init, number, pointer, number, number)
                .with(0, memAddress(state))
                .with(1, RATE)
                .with(2, channelCount);
        this.decode = new NativeCall(Functions.decode_float, number, pointer, pointer, number, pointer, number, number)
                .with(0, memAddress(state))
                .with(1, memAddress(bytes))
                .with(3, memAddress(interleaved))
                .with(4, MAX_FRAMES);
        reset();
    }

    @Override
    public int decode(ByteBuffer packet, float[][] channels) {
        int size = packet.remaining();
        if (size > MAX_PACKET_SIZE) {
            return -1;
        }
        bytes.put(0, packet, packet.position(), size);
        int frames = decode.with(PACKET_SIZE_ARGUMENT, size).call();
        for (int channel = 0; channel < channelCount; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                channels[channel][frame] = interleaved.get(frame * channelCount + channel);
            }
        }
        Reference.reachabilityFence(this);
        return frames;
    }

    @Override
    public void reset() {
        initialize.call();
        Reference.reachabilityFence(this);
    }
}
