package dev.kiln.core.testing.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenesTest {
    /** The checks lie above the backends, so they need no driver. The platforms' tests look at the pixels too. */
    @Test
    void everyMisuseIsRefusedByNameOnEveryBackend(@TempDir Path folder) throws IOException {
        Pack pack = Pack.open(ScenePack.bake(folder));
        Studio unseen = new MisuseScenes() {
            @Override
            public void expect(int tolerance, IntBinaryOperator color) {}
        };
        for (Target backend : Target.values()) {
            List<Outcome> outcomes = new ArrayList<>();
            DeviceOptions options = DeviceOptions.defaults().backend(backend).minimumLimits(true);
            new DeviceSuite(NullPlatform::device, options, pack).run(List.of(unseen), outcomes::add);
            assertThat(outcomes).hasSameSizeAs(unseen.scenes()).allSatisfy(outcome -> assertThat(outcome.failure())
                    .isNull());
        }
    }

    /** A browser has no reflection, so each group lists its scenes by hand. */
    @Test
    void noSceneIsLeftOutOfItsList() {
        for (Studio studio : DeviceSuite.studios()) {
            assertListed(studio.scenes(), studio.getClass());
        }
        try (Easel easel = new Easel(new NullPlatform(1, 1), Samples.pack(), DeviceOptions.defaults())) {
            assertListed(
                    CanvasSuite.scenes(easel),
                    PictureScenes.class,
                    OutlineScenes.class,
                    FadedTextScenes.class,
                    TriangleScenes.class,
                    BatchScenes.class,
                    SurfaceScenes.class);
        }
    }

    private static void assertListed(List<Scene> scenes, Class<?>... groups) {
        List<String> written = Stream.of(groups)
                .flatMap(group -> Stream.of(group.getDeclaredMethods()))
                .filter(method -> method.getModifiers() == 0
                        && method.getParameterCount() == 0
                        && method.getReturnType() == void.class)
                .map(Method::getName)
                .toList();
        assertThat(scenes).extracting(Scene::name).containsExactlyInAnyOrderElementsOf(written);
    }
}
