package dev.kiln.desktop.internal.audio;

import static org.lwjgl.sdl.SDLAudio.*;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLStdinc.nSDL_free;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.libffi.LibFFI.*;

import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDLAudio;
import org.lwjgl.sdl.SDL_AudioSpec;
import org.lwjgl.sdl.SDL_AudioStreamCallback;
import org.lwjgl.system.MemoryStack;

/**
 * The system's default device, through SDL3. SDL follows the default as devices come and go, and keeps asking for
 * samples in real time while there is none.
 */
public final class SdlOutput implements AudioOutput {
    private static final int CHANNELS = 2;
    private static final int PIECE_FRAMES = 1024;

    private final float[] floats = new float[PIECE_FRAMES * CHANNELS];
    private final short[] shorts = new short[PIECE_FRAMES * CHANNELS];
    private final FloatBuffer nativeFloats = BufferUtils.createFloatBuffer(floats.length);
    private final ShortBuffer nativeShorts = BufferUtils.createShortBuffer(shorts.length);
    private final IntBuffer deviceCount = BufferUtils.createIntBuffer(1);

    private @Nullable SDL_AudioStreamCallback callback;
    private long stream;

    @Override
    public void start(Mixer mixer) throws IOException {
        if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
            throw new IOException(SDL_GetError());
        }
        boolean isFloat = mixer.options().sampleType() == MixerOptions.SampleType.FLOAT;
        NativeCall put = new NativeCall(
                        SDLAudio.Functions.PutAudioStreamData,
                        ffi_type_uint8,
                        ffi_type_pointer,
                        ffi_type_pointer,
                        ffi_type_sint32)
                .with(1, isFloat ? memAddress(nativeFloats) : memAddress(nativeShorts));
        callback = SDL_AudioStreamCallback.create((user, to, wanted, total) -> feed(mixer, isFloat, put, to, wanted));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_AudioSpec spec = SDL_AudioSpec.calloc(stack)
                    .format(isFloat ? SDL_AUDIO_F32LE : SDL_AUDIO_S16LE)
                    .channels(CHANNELS)
                    .freq(mixer.options().rate());
            stream = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, spec, callback, NULL);
        }
        if (stream == NULL || !SDL_ResumeAudioStreamDevice(stream)) {
            IOException failure = new IOException(SDL_GetError());
            close();
            throw failure;
        }
    }

    private void feed(Mixer mixer, boolean isFloat, NativeCall put, long to, int wantedBytes) {
        int frameBytes = CHANNELS * (isFloat ? Float.BYTES : Short.BYTES);
        for (int wanted = (wantedBytes + frameBytes - 1) / frameBytes; wanted > 0; wanted -= PIECE_FRAMES) {
            int frames = Math.min(wanted, PIECE_FRAMES);
            if (isFloat) {
                mixer.mix(floats, frames);
                nativeFloats.put(0, floats, 0, frames * CHANNELS);
            } else {
                mixer.mix(shorts, frames);
                nativeShorts.put(0, shorts, 0, frames * CHANNELS);
            }
            put.with(0, to).with(2, frames * frameBytes).call();
        }
    }

    @Override
    public boolean isUnplugged() {
        nSDL_free(nSDL_GetAudioPlaybackDevices(memAddress(deviceCount)));
        return deviceCount.get(0) == 0;
    }

    @Override
    public void close() {
        if (stream != NULL) {
            SDL_DestroyAudioStream(stream);
            stream = NULL;
        }
        if (callback != null) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            callback.free();
            callback = null;
        }
    }
}
