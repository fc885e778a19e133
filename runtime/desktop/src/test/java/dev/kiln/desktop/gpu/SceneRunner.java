package dev.kiln.desktop.gpu;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.scenes.DeviceSuite;
import dev.kiln.core.testing.scenes.Outcome;
import dev.kiln.core.testing.scenes.Scene;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.pack.Pack;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs every scene on one backend. Each leaves NAME.rgba, its picture, or NAME.failure; a refusal leaves NAME.refused. */
final class SceneRunner {
    private SceneRunner() {}

    static List<Scene> scenes() {
        return studios().stream().flatMap(studio -> studio.scenes().stream()).toList();
    }

    private static List<Studio> studios() {
        return Stream.concat(DeviceSuite.studios().stream(), Stream.of(new JvmScenes()))
                .toList();
    }

    /** The arguments are the pack, the folder for results, and whether to clamp limits. KILN_BACKEND names the backend. */
    public static void main(String[] arguments) throws IOException {
        Path results = Files.createDirectories(Path.of(arguments[1]));
        DeviceOptions options = DeviceOptions.defaults()
                .debug(true)
                .minimumLimits(Boolean.parseBoolean(arguments[2]))
                .cacheFolder(results);
        try (Device device = Devices.headless(1, 1, options)) {
            System.out.println(device.capabilities().driver());
        }
        List<Outcome> outcomes = new ArrayList<>();
        new DeviceSuite(asked -> DesktopDevices.headless(1, 1, asked), options, Pack.open(Path.of(arguments[0])))
                .run(studios(), outcomes::add);
        for (Outcome outcome : outcomes) {
            String name = outcome.scene().name();
            if (outcome.failure() != null) {
                try (PrintWriter trace = new PrintWriter(Files.newBufferedWriter(results.resolve(name + ".failure")))) {
                    outcome.failure().printStackTrace(trace);
                }
            } else if (outcome.picture() != null) {
                Files.write(results.resolve(name + ".rgba"), outcome.picture().rgba());
            } else {
                Files.createFile(results.resolve(name + ".refused"));
            }
        }
        Files.writeString(results.resolve("misuses"), Studio.PROVOKED.toString());
    }
}
