package dev.kiln.desktop;

import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.desktop.internal.audio.SdlOutput;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.desktop.internal.window.WindowControls;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The platform of a game in a window. SDL provides the window and the audio output. */
final class WindowedPlatform extends DesktopPlatform {
    private final SdlWindow window;
    private final boolean fullScreen;
    private @Nullable Window controls;

    WindowedPlatform(SdlWindow window, boolean fullScreen, Path saves, Path cache) {
        super(saves, cache);
        this.window = window;
        this.fullScreen = fullScreen;
    }

    @Override
    public CheckedDevice openDevice(DeviceOptions options) {
        CheckedDevice device = DesktopDevices.open(window, options);
        // The screen gets its size now, because a game lays itself out and makes its targets before its first frame.
        device.resizeScreen(window.pixelWidth(), window.pixelHeight());
        controls = new WindowControls(window, device);
        controls.fullScreen(fullScreen);
        return device;
    }

    @Override
    public Window window() {
        return Objects.requireNonNull(controls, "the window opens with the device");
    }

    @Override
    public AudioOutput openAudio() {
        return new SdlOutput();
    }
}
