package dev.kiln.android.apk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.testing.Samples;
import dev.kiln.ship.Orientation;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.android.AndroidPackager;
import dev.kiln.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A game on its way into an APK, as {@code kiln:ship} would hand it over. */
final class Shipping {
    /** The home of one debug key for all tests, and not the user's. */
    private static final Path KEYS = Fixtures.folder();

    final Path folder;
    final Map<String, String> environment = new HashMap<>(System.getenv());
    final Map<String, String> options = new HashMap<>();
    final List<Path> classpath = new ArrayList<>();
    final List<Path> packs = new ArrayList<>();
    final List<String> log = new ArrayList<>();
    List<Path> tools = jars("r8-");
    String title = "Game";
    String version = "1.0";
    String setup = "game.Main";
    Orientation orientation = Orientation.LANDSCAPE;
    Path work;

    Shipping(Path folder) {
        this.folder = folder;
        environment.put("ANDROID_USER_HOME", KEYS.toString());
        environment.remove("KILN_KEYSTORE_PASSWORD");
        environment.remove("KILN_KEY_PASSWORD");
    }

    static void needTools() {
        Needs.that(!jars("r8-").isEmpty(), "r8, which the Maven profile 'android' fetches");
        Stream.of("aapt", "aapt2", "zipalign", "apksigner").forEach(Needs::program);
        Needs.file("/usr/share/android-framework-res/framework-res.apk");
    }

    static List<Path> jars(String prefix) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(entry -> entry.getFileName().toString().startsWith(prefix))
                .toList();
    }

    /** What every game has on Android, and the modules that it may add. */
    static List<Path> runtime() {
        Stream<Path> modules = Stream.of("android", "core", "pack", "opus", "world")
                .map(module -> Path.of("../../runtime", module, "target/classes"))
                .filter(Files::isDirectory);
        return Stream.of(modules, jars("joml-").stream(), jars("concentus-").stream())
                .flatMap(entries -> entries)
                .toList();
    }

    /** Compiles one file of source, and puts its classes first on the classpath. */
    Shipping with(String name, String source) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file =
                Files.writeString(Files.createTempDirectory(folder, "source").resolve(name + ".java"), source);
        String uses = String.join(
                File.pathSeparator,
                Stream.concat(classpath.stream(), jars("android-all-15").stream())
                        .map(Path::toString)
                        .toList());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "--release",
                                "17",
                                "-proc:none",
                                "-cp",
                                uses,
                                "-d",
                                "" + classes,
                                "" + file))
                .isZero();
        classpath.add(0, classes);
        return this;
    }

    Path ship() throws IOException, ShipException {
        Path icon = Files.write(
                folder.resolve("icon.png"), Samples.png(32, 32, (x, y) -> x < 16 ? 0xFF0000FF : 0x0000FFFF));
        Path output = Files.createTempDirectory(folder, "output");
        Files.writeString(output.resolve("THIRD-PARTY.txt"), "licences");
        work = Files.createTempDirectory(folder, "work");
        Shipment game = new Shipment(
                "game",
                title,
                "com.example.game",
                version,
                icon,
                orientation,
                Optional.of(setup),
                Optional.empty(),
                classpath,
                packs.isEmpty() ? List.of(Fixtures.pack()) : packs,
                tools,
                options,
                folder,
                work,
                output);
        new AndroidPackager(environment).write(game, log::add);
        try (Stream<Path> files = Files.list(output)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("game.apk", "THIRD-PARTY.txt");
        }
        return output.resolve("game.apk");
    }
}
