package dev.kiln.desktop.audio;

import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.desktop.internal.audio.NativeOpusDecoder;
import dev.kiln.desktop.internal.audio.SdlOutput;
import dev.kiln.lwjgl.Natives;
import java.util.function.Consumer;

/** Makes mixers. A game has one already; these are for tools, tests and programs that have their own loop. */
public final class Mixers {
    private Mixers() {}

    /** A mixer that plays on the default device and warns on standard error. Call {@link Mixer#update} each frame. */
    public static Mixer open(MixerOptions options) {
        return open(options, Platform::printWarning);
    }

    /** As {@link #open(MixerOptions)}, with another place for the warnings. */
    public static Mixer open(MixerOptions options, Consumer<String> warnings) {
        Natives.prepare();
        Mixer mixer = headless(options, warnings);
        mixer.connect(new SdlOutput());
        return mixer;
    }

    /** A mixer that touches no device. Its time passes only as {@link Mixer#mix(float[], int)} is called. */
    public static Mixer headless(MixerOptions options) {
        return headless(options, Platform::printWarning);
    }

    /** As {@link #headless(MixerOptions)}, with another place for the warnings. */
    public static Mixer headless(MixerOptions options, Consumer<String> warnings) {
        return new Mixer(options, NativeOpusDecoder::open, warnings);
    }
}
