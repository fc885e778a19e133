package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.pack.Pack;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs every scene on one backend. Each leaves NAME.rgba, its picture, or NAME.failure; a refusal leaves NAME.refused. */
final class SceneRunner {
    private final Pack pack;
    private final DeviceOptions options;
    private final Path results;
    private Device device;

    private SceneRunner(Pack pack, DeviceOptions options, Path results) {
        this.pack = pack;
        this.options = options;
        this.results = results;
    }

    static List<Method> scenes() {
        return Stream.of(
                        RasterScenes.class,
                        ShaderScenes.class,
                        ImageScenes.class,
                        LifetimeScenes.class,
                        MisuseScenes.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Scene.class))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    /** The arguments are the pack, the folder for results, and whether to clamp limits. KILN_BACKEND names the backend. */
    public static void main(String[] arguments) throws Exception {
        Path results = Files.createDirectories(Path.of(arguments[1]));
        DeviceOptions options = DeviceOptions.defaults()
                .debug(true)
                .minimumLimits(Boolean.parseBoolean(arguments[2]))
                .cacheFolder(results);
        new SceneRunner(Pack.open(Path.of(arguments[0])), options, results).runAll();
    }

    private void runAll() throws IOException {
        open();
        System.out.println(device.capabilities().driver());
        for (Method scene : scenes()) {
            try {
                run(scene);
            } catch (Throwable failure) {
                StringWriter trace = new StringWriter();
                failure.printStackTrace(new PrintWriter(trace));
                Files.writeString(results.resolve(scene.getName() + ".failure"), trace.toString());
                reopen();
            }
        }
        assertThat(device.count(Counter.HANDLES)).isZero();
        device.close();
        device.close();
        Studio.refused(Misuse.DEVICE_CLOSED, "closed", device::beginFrame);
        Files.writeString(results.resolve("misuses"), Studio.PROVOKED.toString());
    }

    private void open() {
        device = Devices.headless(Studio.SIDE, Studio.SIDE, options);
    }

    private void reopen() {
        try {
            device.close();
        } catch (GpuException afterTheFailure) {
            afterTheFailure.printStackTrace();
        }
        open();
    }

    private void run(Method scene) throws Throwable {
        Studio studio =
                (Studio) scene.getDeclaringClass().getDeclaredConstructor().newInstance();
        studio.enter(device, pack, options.hasMinimumLimits());
        studio.frame(() -> studio.pass(device.screen(), PassDesc.clear(1, 0, 1, 1), () -> {}));
        if (List.of(scene.getAnnotation(Scene.class).refusedBy()).contains(studio.backend())) {
            assertThatThrownBy(() -> invoke(scene, studio))
                    .hasMessageContaining(studio.backend().toString())
                    .satisfiesAnyOf(
                            refusal -> assertThat(refusal)
                                    .isInstanceOf(MisuseException.class)
                                    .hasMessageMatching("(UNSUPPORTED|OVER_LIMIT).*"),
                            refusal -> assertThat(refusal)
                                    .isInstanceOf(GpuException.class)
                                    .hasMessageContaining("shader.targets"));
            Files.createFile(results.resolve(scene.getName() + ".refused"));
            // The refusal may have come in the middle of a pass, where a device must still close cleanly.
            device.close();
            open();
            return;
        }
        invoke(scene, studio);
        byte[] picture = new byte[4 * Studio.SIDE * Studio.SIDE];
        device.read(device.screenImage()).get(picture);
        studio.leave();
        Files.write(results.resolve(scene.getName() + ".rgba"), picture);
    }

    private static void invoke(Method scene, Studio studio) throws Throwable {
        try {
            scene.invoke(studio);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
