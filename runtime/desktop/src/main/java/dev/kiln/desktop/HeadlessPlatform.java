package dev.kiln.desktop;

import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.desktop.internal.device.DesktopDevices;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The platform of a headless game. It has a real device, and no window or audio output. */
final class HeadlessPlatform extends DesktopPlatform {
    private final Window window;

    HeadlessPlatform(Window window, Path saves, Path cache) {
        super(saves, cache);
        this.window = window;
    }

    @Override
    public CheckedDevice openDevice(DeviceOptions options) {
        return DesktopDevices.headless(window.width(), window.height(), options);
    }

    @Override
    public Window window() {
        return window;
    }

    @Override
    public @Nullable AudioOutput openAudio() {
        return null;
    }
}
