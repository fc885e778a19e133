package dev.kiln.core.mixer;

import dev.kiln.pack.Internal;
import java.io.IOException;

/** A platform's audio device. It is handed to {@link Mixer#connect}, which owns it from then on. */
@Internal
public interface AudioOutput {
    /**
     * Opens the device as {@link Mixer#options} asks, and from now on calls {@code mixer.mix} on the audio thread.
     *
     * @throws IOException with the cause, having released everything, if there is no device
     */
    void start(Mixer mixer) throws IOException;

    /**
     * Whether the device is gone. The output must still call {@code mix} in real time, so that tracks end. Asked about
     * once a second, on the game's thread; allocates nothing.
     */
    boolean isUnplugged();

    /** Releases the device. No call of {@code mix} is under way, or made, once this returns. */
    void close();
}
