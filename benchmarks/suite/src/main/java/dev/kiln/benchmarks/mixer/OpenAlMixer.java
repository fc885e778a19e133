package dev.kiln.benchmarks.mixer;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.ALC10.*;
import static org.lwjgl.openal.ALC11.ALC_MONO_SOURCES;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTLoopback.*;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.*;

import dev.kiln.benchmarks.mixer.MixerComparison.Part;
import dev.kiln.pack.sound.Sound;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;

/** OpenAL Soft's loopback device, set to do what Kiln's mixer does: a cubic spline and a limiter, with no HRTF. */
final class OpenAlMixer implements AutoCloseable {
    private final long device = alcLoopbackOpenDeviceSOFT((CharSequence) null);
    private final long context;
    private final int resampler;

    OpenAlMixer(List<Part> parts) {
        context = alcCreateContext(device, new int[] {
            ALC_FREQUENCY,
            MixerComparison.RATE,
            ALC_FORMAT_CHANNELS_SOFT,
            ALC_STEREO_SOFT,
            ALC_FORMAT_TYPE_SOFT,
            ALC_FLOAT_SOFT,
            ALC_MONO_SOURCES,
            parts.size(),
            ALC_HRTF_SOFT,
            ALC_FALSE,
            ALC_OUTPUT_LIMITER_SOFT,
            ALC_TRUE,
            0
        });
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        resampler = findSpline();
        Map<Sound, Integer> buffers = new HashMap<>();
        for (Part part : parts) {
            int source = alGenSources();
            alSourcei(source, AL_BUFFER, buffers.computeIfAbsent(part.sound(), OpenAlMixer::upload));
            alSourcei(source, AL_LOOPING, AL_TRUE);
            alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, resampler);
            alSourcef(source, AL_GAIN, part.gain());
            alSourcef(source, AL_PITCH, part.pitch());
            alSource3f(source, AL_POSITION, part.pan(), 0, (float) -Math.sqrt(1 - part.pan() * part.pan()));
            alSourcePlay(source);
        }
        if (alGetError() != AL_NO_ERROR) {
            throw new IllegalStateException("OpenAL Soft did not take all " + parts.size() + " voices");
        }
    }

    private static int findSpline() {
        for (int index = 0; index < alGetInteger(AL_NUM_RESAMPLERS_SOFT); index++) {
            if (name(index).startsWith("Cubic")) {
                return index;
            }
        }
        return alGetInteger(AL_DEFAULT_RESAMPLER_SOFT);
    }

    private static String name(int resampler) {
        return Objects.requireNonNull(alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, resampler));
    }

    private static int upload(Sound sound) {
        int buffer = alGenBuffers();
        alBufferData(
                buffer, sound.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, sound.samples(), sound.rate());
        return buffer;
    }

    String resampler() {
        return name(resampler);
    }

    void mix(float[] into) {
        alcRenderSamplesSOFT(device, into, into.length / 2);
    }

    @Override
    public void close() {
        alcMakeContextCurrent(0);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
