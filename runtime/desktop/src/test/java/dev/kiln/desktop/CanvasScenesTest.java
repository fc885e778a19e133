package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.desktop.gpu.Drivers;
import dev.kiln.desktop.gpu.Mesa;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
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
        assertThat(result.out().lines())
                .isNotEmpty()
                .isEqualTo(scenes().stream().map(Method::getName).toList());
    }

    /** Each public method of these classes is a scene. */
    private static List<Method> scenes() {
        return Stream.of(PictureScenes.class, OutlineScenes.class, BatchScenes.class, SurfaceScenes.class)
                .flatMap(group -> Stream.of(group.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Target backend = Target.valueOf(arguments[1]);
        DeviceOptions options = DeviceOptions.defaults().backend(backend).minimumLimits(backend.isEs());
        try (Easel easel = new Easel(Pack.open(Path.of(arguments[0])), options)) {
            for (Method scene : scenes()) {
                easel.reset();
                try {
                    scene.invoke(scene.getDeclaringClass()
                            .getDeclaredConstructor(Easel.class)
                            .newInstance(easel));
                } finally {
                    easel.headless
                            .screenshot()
                            .save(Path.of("target/canvas", backend.toString(), scene.getName() + ".png"));
                }
                System.out.println(scene.getName());
            }
        }
    }
}
