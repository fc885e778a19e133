package dev.kiln.desktop.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.testing.scenes.Scene;
import dev.kiln.core.testing.scenes.ScenePack;
import dev.kiln.core.testing.scenes.Studio;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * One suite of scenes on all six backends, and on the ES backends again with the least limits that they may have. Each
 * has a JVM of its own, where Mesa, if it is the driver, offers no more than that backend. The pictures stay in
 * {@code target/scenes}.
 */
class SceneTest {
    private static final Path RESULTS = Path.of("target/scenes");

    @TempDir
    static Path folder;

    private static Path pack;

    @BeforeAll
    static void bake() throws IOException {
        Drivers.need(Target.values());
        pack = ScenePack.bake(folder);
    }

    @TestFactory
    Stream<DynamicNode> everyBackendDrawsEveryScene() {
        return Stream.concat(
                Stream.of(Target.values()).map(backend -> run(backend, false)),
                Stream.of(Target.values()).filter(Target::isEs).map(backend -> run(backend, true)));
    }

    private static DynamicNode run(Target backend, boolean minimum) {
        String name = backend + (minimum ? "-minimum" : "");
        Path results = folder.resolve(name);
        Command.Result run = Command.java(SceneRunner.class.getName(), pack, results, minimum)
                .env(Mesa.restricted(backend))
                .env("KILN_BACKEND", backend)
                .run();
        DynamicTest whole = dynamicTest(name + " runs cleanly", () -> {
            assertThat(run.ok().err()).isEmpty();
            Set<Misuse> expected = EnumSet.allOf(Misuse.class);
            // A device that has every feature is asked for none that it lacks.
            expected.remove(Misuse.UNSUPPORTED);
            assertThat(Files.readString(results.resolve("misuses")))
                    .contains(expected.stream().map(Misuse::name).toList());
            contactSheet(results, name);
        });
        DynamicTest held = dynamicTest(name + " is held to its rules", () -> {
            if (backend == Target.VULKAN) {
                Needs.file("/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json");
            } else {
                Drivers.needMesa(backend);
            }
            assertThat(run.out()).contains(level(backend));
        });
        Stream<DynamicTest> scenes = SceneRunner.scenes().stream()
                .map(scene -> dynamicTest(name + " " + scene.name(), () -> check(results, scene)));
        return dynamicContainer(name, Stream.concat(Stream.of(whole, held), scenes));
    }

    /** What the driver's description shows when the restriction, or the validation, is in force. */
    private static String level(Target backend) {
        String version = backend.toString().replaceAll("\\D+(\\d)(\\d)", "$1.$2");
        return backend == Target.VULKAN ? "validated" : backend.isEs() ? "OpenGL ES " + version : ", " + version;
    }

    private static void check(Path results, Scene scene) throws IOException {
        String name = scene.name();
        Path failure = results.resolve(name + ".failure");
        if (Files.exists(failure)) {
            fail(results.getFileName() + " " + name + ": " + Files.readString(failure));
        }
        if (!Files.exists(results.resolve(name + ".refused"))) {
            byte[] picture = Files.readAllBytes(results.resolve(name + ".rgba"));
            if (scene.alike()) {
                byte[] vulkan = Files.readAllBytes(folder.resolve("vulkan").resolve(name + ".rgba"));
                assertThat(IntStream.range(0, picture.length)
                                .map(at -> Math.abs((picture[at] & 0xFF) - (vulkan[at] & 0xFF)))
                                .max()
                                .orElseThrow())
                        .as("the largest difference from Vulkan's picture of %s", name)
                        .isLessThanOrEqualTo(2);
            }
        }
    }

    /** All of a run's pictures in one file, for people to look at. */
    private static void contactSheet(Path results, String name) throws IOException {
        List<Scene> scenes = SceneRunner.scenes();
        int cell = Studio.SIDE + 2;
        BufferedImage sheet =
                new BufferedImage(10 * cell, (scenes.size() + 9) / 10 * cell, BufferedImage.TYPE_INT_ARGB);
        for (int n = 0; n < scenes.size(); n++) {
            Path file = results.resolve(scenes.get(n).name() + ".rgba");
            IntBuffer pixels = ByteBuffer.wrap(Files.exists(file) ? Files.readAllBytes(file) : new byte[0])
                    .asIntBuffer();
            for (int at = 0; at < pixels.limit(); at++) {
                sheet.setRGB(
                        n % 10 * cell + at % Studio.SIDE,
                        n / 10 * cell + at / Studio.SIDE,
                        Integer.rotateRight(pixels.get(at), 8));
            }
        }
        ImageIO.write(
                sheet,
                "png",
                Files.createDirectories(RESULTS).resolve(name + ".png").toFile());
    }
}
