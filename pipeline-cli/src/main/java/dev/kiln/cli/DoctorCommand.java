package dev.kiln.cli;

import dev.kiln.core.gpu.Capabilities;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.desktop.gpu.Devices;
import dev.kiln.pack.Target;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "doctor",
        description = "Shows which graphics backends this machine can run, and why it cannot run the others.",
        footer = {"  kiln doctor", "  kiln doctor --limits"})
final class DoctorCommand extends Subcommand {
    @Option(names = "--limits", description = "Also list each backend's limits.")
    boolean limits;

    @Override
    boolean run(KilnCommand kiln) {
        PrintWriter out = kiln.terminal.out();
        row(out, "kiln", KilnCommand.version());
        row(out, "java", Runtime.version() + ", " + System.getProperty("java.vendor"));
        row(
                out,
                "system",
                System.getProperty("os.name") + " " + System.getProperty("os.version") + ", "
                        + System.getProperty("os.arch"));
        out.println();
        List<Target> working = new ArrayList<>();
        for (Target backend : Target.values()) {
            // A driver can take the process down, and then the last line shows how far it got.
            out.flush();
            try (Device device = Devices.headless(1, 1, DeviceOptions.defaults().backend(backend))) {
                clearAndRead(device);
                describe(out, device.capabilities());
                working.add(backend);
            } catch (GpuException e) {
                row(
                        out,
                        backend,
                        "unavailable: "
                                + Objects.requireNonNullElse(e.getCause(), e).getMessage());
            }
        }
        out.println();
        if (working.isEmpty()) {
            kiln.terminal.error("kiln doctor", "no backend can start; install or update the graphics driver");
            return false;
        }
        out.println("A game uses the first of " + working + " that it has shaders for. KILN_BACKEND forces one.");
        List<String> adapters = Devices.adapters();
        if (adapters.size() > 1) {
            out.println("It runs on the first of " + adapters + " that works. KILN_ADAPTER chooses by part of a name.");
        }
        return true;
    }

    private static void clearAndRead(Device device) {
        device.beginFrame();
        device.beginPass(device.screen(), PassDesc.clear(1, 1, 1, 1));
        device.endPass();
        device.endFrame();
        if (device.read(device.screenImage()).getInt() != 0xFFFFFFFF) {
            throw new GpuException("it starts, and draws the wrong colour");
        }
    }

    private void describe(PrintWriter out, Capabilities device) {
        row(out, device.backend(), device.driver());
        row(
                out,
                "",
                "textures: "
                        + words(Stream.of(PixelFormat.values())
                                .filter(format -> format == PixelFormat.RGBA8
                                        || format == PixelFormat.RGBA16
                                        || format.isCompressed())
                                .filter(format -> !format.name().endsWith("_SRGB"))
                                .filter(device::canSample))
                        + ", up to " + device.limit(Limit.IMAGE_SIZE) + " pixels a side");
        row(out, "", "features: " + words(Stream.of(Feature.values()).filter(device::has)));
        for (Limit limit : limits ? Limit.values() : new Limit[0]) {
            int most = device.limit(limit);
            row(out, "", words(Stream.of(limit)) + ": " + (most == Integer.MAX_VALUE ? "no limit" : most));
        }
    }

    private static String words(Stream<? extends Enum<?>> values) {
        String words = values.map(value -> value.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .collect(Collectors.joining(" "));
        return words.isEmpty() ? "none" : words;
    }

    private static void row(PrintWriter out, Object heading, String text) {
        out.printf("%-8s%s%n", heading, text);
    }
}
