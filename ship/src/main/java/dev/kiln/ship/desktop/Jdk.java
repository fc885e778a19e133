package dev.kiln.ship.desktop;

import dev.kiln.ship.Platform;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The JDK from which a game's Java runtime is linked. It is only read and never run, so it may be for another system.
 */
record Jdk(Path home) {
    private static final String OPTION = "jdk";
    private static final Path RUNNING = Path.of(System.getProperty("java.home"));

    /**
     * Returns the JDK that the option {@code jdk} names, or else the running one, after checking that it suits the
     * platform.
     */
    static Jdk of(Platform platform, Shipment game) throws IOException, ShipException {
        for (String option : game.options().keySet()) {
            if (!option.equals(OPTION)) {
                throw new ShipException("kiln." + platform + "." + option + " is no option; a desktop has only kiln."
                        + platform + "." + OPTION);
            }
        }
        int feature = Runtime.version().feature();
        String advice = "unpack a JDK " + feature + " for " + platform + " anywhere, and give its folder as -Dkiln."
                + platform + ".jdk=FOLDER";
        String given = game.options().getOrDefault(OPTION, "");
        Path folder = given.isEmpty() ? RUNNING : game.project().resolve(withHome(given));
        Path home = Stream.of(folder, folder.resolve("Contents/Home"))
                .filter(each -> Files.isRegularFile(each.resolve("release")))
                .findFirst()
                .orElseThrow(
                        () -> new ShipException(folder + ": this is no JDK, as it has no file 'release'; " + advice));

        Properties release = new Properties();
        try (InputStream stream = Files.newInputStream(home.resolve("release"))) {
            release.load(stream);
        }
        String system = systemOf(release);
        if (!system.equals(platform.toString())) {
            throw new ShipException(
                    given.isEmpty()
                            ? "shipping to " + platform + " needs that system's Java; " + advice
                            : home + ": this JDK is for " + system + "; " + advice);
        }
        String version = value(release, "JAVA_VERSION");
        if (!version.matches(feature + "(\\D.*)?")) {
            throw new ShipException(home + ": this is JDK " + version + ", and the build runs on JDK " + feature
                    + ", whose jlink reads only its own release; run the build on that release, or " + advice);
        }
        Jdk jdk = new Jdk(home);
        if (jdk.modules().isEmpty() && !Files.isSameFile(home, RUNNING)) {
            throw new ShipException(home + ": this has no folder 'jmods'; use a whole JDK and not a JRE, or, where its "
                    + "maker offers the JMODs apart, unpack them into that folder");
        }
        return jdk;
    }

    /** The folder of its modules. From JDK 24 on, a JDK may do without and link from itself. */
    Optional<Path> modules() {
        return Optional.of(home.resolve("jmods")).filter(folder -> Files.exists(folder.resolve("java.base.jmod")));
    }

    /** A resource of one of its modules. */
    byte[] resource(String module, String name) throws IOException, ShipException {
        if (modules().isEmpty()) {
            return Files.readAllBytes(Path.of(URI.create("jrt:/" + module + "/" + name)));
        }
        Path file = modules().get().resolve(module + ".jmod");
        if (Files.exists(file)) {
            try (ZipFile jmod = new ZipFile(file.toFile())) {
                ZipEntry entry = jmod.getEntry("classes/" + name);
                if (entry != null) {
                    return jmod.getInputStream(entry).readAllBytes();
                }
            }
        }
        throw new ShipException(home + ": this JDK lacks " + name + " of " + module + "; use a whole JDK");
    }

    /** Expands a leading {@code ~}, which a shell leaves alone in {@code -Dname=~/folder}. */
    private static String withHome(String path) {
        return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }

    private static String systemOf(Properties release) {
        String name = value(release, "OS_NAME").toLowerCase(Locale.ROOT).replace("darwin", "macos");
        String processor =
                value(release, "OS_ARCH").replaceAll("x86_64|amd64", "x64").replace("aarch64", "arm64");
        return name + "-" + processor + (value(release, "LIBC").equals("musl") ? "-musl" : "");
    }

    private static String value(Properties release, String key) {
        return release.getProperty(key, "unknown").replace("\"", "");
    }
}
