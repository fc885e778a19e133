package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.core.testing.scenes.CanvasSuite;
import dev.kiln.core.testing.scenes.Outcome;
import dev.kiln.core.testing.scenes.Scene;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.gpu.Mesa;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What the canvas must draw on every backend, checked against arithmetic. Each backend runs in a JVM whose Mesa offers
 * no more than that, the ES ones with the least limits that they may have. The pictures stay in {@code target/canvas}.
 */
class CanvasScenesTest {
    @ParameterizedTest
    @EnumSource
    void everySceneIsDrawnAsArithmeticSays(Target backend) {
        Drivers.need(backend);
        Command.Result result = Command.java(CanvasScenesTest.class.getName(), Samples.file(), backend.name())
                .env(Mesa.restricted(backend))
                .run()
                .ok();
        assertThat(result.err()).isEmpty();
        try (Easel easel = new Easel(new NullPlatform(1, 1), Samples.pack(), DeviceOptions.defaults())) {
            assertThat(result.out().lines())
                    .isNotEmpty()
                    .isEqualTo(
                            CanvasSuite.scenes(easel).stream().map(Scene::name).toList());
        }
    }

    public static void main(String[] arguments) throws IOException {
        Target backend = Target.valueOf(arguments[1]);
        DeviceOptions options = DeviceOptions.defaults().backend(backend).minimumLimits(backend.isEs());
        List<Outcome> outcomes = new ArrayList<>();
        CanvasSuite.run(
                asked -> DesktopDevices.headless(1, 1, asked),
                options,
                Pack.open(Path.of(arguments[0])),
                outcomes::add);
        Path pictures = Files.createDirectories(Path.of("target/canvas", backend.toString()));
        for (Outcome outcome : outcomes) {
            String name = outcome.scene().name();
            if (outcome.failure() != null) {
                throw new AssertionError(name, outcome.failure());
            }
            Shot shot = outcome.picture();
            Files.write(pictures.resolve(name + ".png"), Samples.png(shot.width(), shot.height(), shot::pixel));
            System.out.println(name);
        }
    }
}
