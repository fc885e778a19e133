package dev.kiln.web;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.internal.storage.Store;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.opus.JavaOpusDecoder;
import dev.kiln.pack.sound.PacketDecoder;
import dev.kiln.web.gl.WebGlDevices;
import dev.kiln.web.page.Page;
import java.nio.file.Path;

/** The {@link Platform} of a browser. */
final class WebPlatform implements Platform {
    private final Page page;
    private final PackHost packs;
    private final Window window;
    private final WebGlDevices devices;
    private final String id;

    WebPlatform(Page page, PackHost packs, GameOptions options) {
        this.page = page;
        this.packs = packs;
        window = new WebWindow(page.getScreen(), page.getKeyboard());
        devices = new WebGlDevices(page.getScreen());
        id = options.id().isEmpty() ? page.getId() : options.id();
        if (!options.title().isEmpty()) {
            window.title(options.title());
        }
        window.fullScreen(options.isFullScreen());
    }

    /** Whether the browser was asked for a context and gave none. */
    boolean lacksWebGl() {
        return devices.wereAllRefused();
    }

    @Override
    public CheckedDevice openDevice(DeviceOptions options) {
        return devices.open(options);
    }

    @Override
    public Window window() {
        return window;
    }

    @Override
    public AudioOutput openAudio() {
        return new SpeakersOutput(page.getSpeakers());
    }

    @Override
    public PacketDecoder openOpus(int channels) {
        return new JavaOpusDecoder(channels);
    }

    @Override
    public PackHost openPacks() {
        return packs;
    }

    @Override
    public Store openStore() {
        return new LocalStore(id);
    }

    @Override
    public Path saveFolder() {
        throw noFolders();
    }

    @Override
    public Path cacheFolder() {
        throw noFolders();
    }

    private static UnsupportedOperationException noFolders() {
        return new UnsupportedOperationException("a browser has no folders; use game.storage()");
    }
}
