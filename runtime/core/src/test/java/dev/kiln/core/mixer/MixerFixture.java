package dev.kiln.core.mixer;

import static dev.kiln.testing.Waves.signal;
import static dev.kiln.testing.Waves.wave;

import dev.kiln.core.internal.mixing.Bus;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pipeline.kinds.sound.source.ogg.OpusDecoder;
import dev.kiln.testing.BakedSounds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A mixer with no device, and sounds for it from the real baker. */
abstract class MixerFixture {
    static final int RATE = 48_000;
    static final int BLOCK = Bus.BLOCK;
    static final double STEP = 1.0 / 32768;

    final List<String> warnings = new ArrayList<>();
    Mixer mixer = mixer(MixerOptions.defaults());
    BakedSounds sounds;

    @BeforeEach
    void start(@TempDir Path folder) {
        sounds = new BakedSounds(folder);
    }

    Mixer mixer(MixerOptions options) {
        return new Mixer(options, OpusDecoder::plain, warnings::add);
    }

    Sound sound(float[]... channels) {
        return sounds.bake(wave(RATE, channels));
    }

    /** A second of one value, which makes the output show the gain. */
    Sound level(double value) {
        return sound(signal(RATE, frame -> value));
    }

    float[][] mix(int frames) {
        float[] both = new float[2 * frames];
        mixer.mix(both, frames);
        return new float[][] {signal(frames, frame -> both[2 * frame]), signal(frames, frame -> both[2 * frame + 1])};
    }

    /** The left side's value once changes have taken hold. */
    float settled() {
        return mix(2 * BLOCK)[0][2 * BLOCK - 1];
    }
}
