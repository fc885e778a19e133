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
 * All that a game needs from its host. Calls come this way; events go the other way, to the {@code Runner}, whose frames
 * the platform drives and to which it reports input and pauses. A backend reports its own loss.
 */
public interface Platform {
    /**
     * Opens the device with {@link BackendSelector}, with a screen of the window's size in pixels. The runner calls this
     * once, before anything else, and closes the device.
     */
    CheckedDevice openDevice(DeviceOptions options);

    /** The window, with its text input and the clipboard. It is the same object each time. */
    Window window();

    /** A way to the speakers, or null if the platform takes the mixer's samples itself. Asked for once, if at all. */
    @Nullable
    AudioOutput openAudio();

    /** A new decoder for the packets of one Opus stream. */
    PacketDecoder openOpus(int channels);

    /** The bytes of packs, background work and live edits. Asked for once; the assets close it. */
    PackHost openPacks();

    /** Where this game's stored data is kept. Asked for once, if at all. */
    Store openStore();

    /** The folder for the game's own files. It exists once this returns. */
    Path saveFolder();

    /** The folder for what the game can make again. It exists once this returns. */
    Path cacheFolder();

    /** Tells the player of a fault that the game goes on after. */
    static void printWarning(String message) {
        System.err.println("kiln: warning: " + message);
    }
}
