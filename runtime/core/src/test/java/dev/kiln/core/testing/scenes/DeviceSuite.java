package dev.kiln.core.testing.scenes;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.Pack;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs the scenes of the device on one backend. The pack is that of {@link ScenePack}. */
public final class DeviceSuite {
    private final Function<DeviceOptions, CheckedDevice> devices;
    private final DeviceOptions options;
    private final Pack pack;
    private Device device;

    /** @param devices is asked again after each refusal or failure, once the last device is closed */
    public DeviceSuite(Function<DeviceOptions, CheckedDevice> devices, DeviceOptions options, Pack pack) {
        this.devices = devices;
        this.options = options;
        this.pack = pack;
    }

    /** The scenes for every platform, in their groups. */
    public static List<Studio> studios() {
        return List.of(
                new RasterScenes(),
                new ShaderScenes(),
                new ImageScenes(),
                new TextureScenes(),
                new LifetimeScenes(),
                new MisuseScenes());
    }

    public void run(List<Studio> studios, Consumer<Outcome> outcomes) {
        open();
        for (Studio studio : studios) {
            for (Scene scene : studio.scenes()) {
                try {
                    outcomes.accept(new Outcome(scene, run(studio, scene), null));
                } catch (RuntimeException | AssertionError failure) {
                    try {
                        device.close();
                    } catch (GpuException also) {
                        failure.addSuppressed(also);
                    }
                    outcomes.accept(new Outcome(scene, null, failure));
                    open();
                }
            }
        }
        Check.equal(device.count(Counter.HANDLES), 0);
        device.close();
        device.close();
        Studio.refused(Misuse.DEVICE_CLOSED, "closed", device::beginFrame);
    }

    private void open() {
        device = devices.apply(options);
        device.resizeScreen(Studio.SIDE, Studio.SIDE);
    }

    private Shot run(Studio studio, Scene scene) {
        studio.enter(device, pack, options.hasMinimumLimits());
        studio.frame(() -> studio.pass(device.screen(), PassDesc.clear(1, 0, 1, 1), () -> {}));
        if (scene.refusers().contains(studio.backend())) {
            RuntimeException refusal = Check.thrown(
                    RuntimeException.class, scene.body(), studio.backend().toString());
            Check.that(
                    refusal instanceof MisuseException misuse
                            ? misuse.misuse() == Misuse.UNSUPPORTED || misuse.misuse() == Misuse.OVER_LIMIT
                            : refusal instanceof GpuException
                                    && refusal.getMessage().contains("shader.targets"),
                    refusal + " is a refusal");
            // The refusal may have come in the middle of a pass, where a device must still close cleanly.
            device.close();
            open();
            return null;
        }
        scene.body().run();
        Shot picture = Shot.of(device);
        studio.leave();
        return picture;
    }
}
