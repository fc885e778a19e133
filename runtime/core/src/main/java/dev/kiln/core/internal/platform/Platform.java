package dev.kiln.core.internal.platform;

import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.storage.Store;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.pack.sound.PacketDecoder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * All that a game needs from its host. The game calls the platform through this interface. In the other direction, the
 * platform drives the {@code Runner}'s frames, and reports input and pauses to it.
 */
public interface Platform {
    /**
     * Opens the device with {@link BackendSelector}, with a screen of the window's size in pixels. The runner calls this
     * once, before anything else, and closes the device.
     */
    CheckedDevice openDevice(DeviceOptions options);

    /** The window, with its text input and the clipboard. It is the same object each time. */
    Window window();

    /**
     * Opens the audio output, or returns null if the platform takes the mixer's samples itself. This is called at most
     * once.
     */
    @Nullable
    AudioOutput openAudio();

    /** A new decoder for the packets of one Opus stream. */
    PacketDecoder openOpus(int channels);

    /**
     * Opens the host that fetches packs, runs background work and follows live edits. This is called once, and the
     * asset store closes the host.
     */
    PackHost openPacks();

    /** Opens the store for this game's data. This is called at most once. */
    Store openStore();

    /** The folder for the game's own files. It exists once this returns. */
    Path saveFolder();

    /** The folder for what the game can make again. It exists once this returns. */
    Path cacheFolder();

    /** Prints a warning about a fault that does not stop the game. */
    static void printWarning(String message) {
        System.err.println("kiln: warning: " + message);
    }
}
