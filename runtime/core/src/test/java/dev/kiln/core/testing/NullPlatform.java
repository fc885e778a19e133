package dev.kiln.core.testing;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.core.internal.backend.NullBackend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.internal.packs.PackTransfer;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.internal.platform.VirtualWindow;
import dev.kiln.core.internal.storage.Store;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.live.LiveEdits;
import dev.kiln.pack.sound.PacketDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A platform with no driver, file or thread. A test that looks at pixels lends it a real device. */
public class NullPlatform implements Platform, PackHost, Store {
    public final VirtualWindow window;

    /** The packs that were asked for, by file name. The test ends each transfer. */
    public final Map<String, PackTransfer> transfers = new HashMap<>();

    private final Function<DeviceOptions, CheckedDevice> devices;
    private final Map<String, byte[]> stored = new HashMap<>();

    public NullPlatform(int width, int height) {
        this(width, height, NullPlatform::device);
    }

    public NullPlatform(int width, int height, Function<DeviceOptions, CheckedDevice> devices) {
        this.window = new VirtualWindow(width, height);
        this.devices = devices;
    }

    /** A device that checks every call and draws nothing. */
    public static CheckedDevice device(DeviceOptions options) {
        return BackendSelector.open(1, 1, options, NullPlatform::backend);
    }

    /** A backend with the least that any driver of {@code target} has. */
    public static Backend backend(Target target) {
        return new NullBackend(
                new DeviceProfile(target, "null", limit -> Integer.MAX_VALUE, format -> true, format -> true, true));
    }

    @Override
    public CheckedDevice openDevice(DeviceOptions options) {
        CheckedDevice device = devices.apply(options);
        device.resizeScreen(window.width(), window.height());
        return device;
    }

    @Override
    public VirtualWindow window() {
        return window;
    }

    @Override
    public AudioOutput openAudio() {
        return null;
    }

    @Override
    public PacketDecoder openOpus(int channels) {
        throw new UnsupportedOperationException("the null platform has no Opus");
    }

    @Override
    public PackHost openPacks() {
        return this;
    }

    @Override
    public Store openStore() {
        return this;
    }

    @Override
    public Path saveFolder() {
        throw new UnsupportedOperationException("the null platform has no folders");
    }

    @Override
    public Path cacheFolder() {
        return saveFolder();
    }

    @Override
    public PackTransfer fetch(String file, Pack main) {
        PackTransfer transfer = new PackTransfer();
        transfers.put(file, transfer);
        return transfer;
    }

    @Override
    public void inBackground(Runnable task) {
        task.run();
    }

    @Override
    public LiveEdits follow(Pack pack, boolean main) {
        return null;
    }

    @Override
    public void close() {}

    @Override
    public byte[] read(String name) {
        return stored.containsKey(name) ? stored.get(name).clone() : null;
    }

    @Override
    public void write(String name, byte[] value) {
        stored.put(name, value.clone());
    }

    @Override
    public void remove(String name) {
        stored.remove(name);
    }

    @Override
    public List<String> names() {
        return new ArrayList<>(stored.keySet());
    }
}
