package dev.kiln.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.testing.Samples;
import dev.kiln.ship.Orientation;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.web.WebPackager;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles games and ships them, with the libraries and tools of the tests' own class path. */
public final class Sites {
    static final String TITLE = "Tom & <b>Jerry</b> {{manifest}} $1 \\";

    private Sites() {}

    public static List<Path> tools() {
        return entries(".*(teavm|jzlib|joda).*");
    }

    public static List<Path> libraries() {
        return entries(".*(runtime/(pack|core|world|net|opus|web)/|browser/target|joml|concentus).*");
    }

    /** The parts of the tests' class path whose paths match. */
    public static List<Path> entries(String pattern) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.replace('\\', '/').matches(pattern))
                .map(Path::of)
                .filter(Files::exists)
                .toList();
    }

    /** A new folder that stays after the tests, for a look. */
    static Path folder(String name) throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of("target/sites")), name)
                .toAbsolutePath();
    }

    /** Compiles the Java files in some folders. */
    static Path compile(Path classes, Path... sources) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                "-g",
                "-proc:none",
                "--release",
                "17",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString()));
        for (Path source : sources) {
            try (Stream<Path> files = Files.walk(source)) {
                files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(words::add);
            }
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new)))
                .isZero();
        return classes;
    }

    /** Gives the shipped folder. */
    static Path ship(Path folder, Path classes, String setupClass, List<Path> packs, Map<String, String> options)
            throws IOException, ShipException {
        Path site = Files.createDirectory(folder.resolve("site"));
        Shipment game = new Shipment(
                "game",
                TITLE,
                "com.example.game",
                "1.0",
                Files.write(folder.resolve("icon.png"), Samples.png(16, 16, Samples::grid)),
                Orientation.ANY,
                Optional.of(setupClass),
                Optional.empty(),
                Stream.concat(Stream.of(classes), libraries().stream()).toList(),
                packs,
                tools(),
                options,
                folder,
                Files.createDirectory(folder.resolve("work")),
                site);
        new WebPackager().write(game, line -> {});
        return site;
    }
}
