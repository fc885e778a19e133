package dev.kiln.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK, and the number of its feature release. */
public record Jdk(Path home, int feature) {
    private static final int OLDEST = 17;
    private static final Path INSTALLED = Path.of("/usr/lib/jvm");

    public static Jdk current() {
        return new Jdk(
                Path.of(System.getProperty("java.home")), Runtime.version().feature());
    }

    /** The JDK that KILN_OTHER_JDK names, or else the installed one whose release is farthest from this one's. */
    public static Jdk other() throws IOException {
        String named = System.getenv("KILN_OTHER_JDK");
        int ours = current().feature;
        try (Stream<Path> homes = named != null
                ? Stream.of(Path.of(named))
                : Files.isDirectory(INSTALLED) ? Files.list(INSTALLED) : Stream.empty()) {
            return homes.flatMap(home -> at(home).stream())
                    .filter(jdk -> jdk.feature >= OLDEST && jdk.feature != ours)
                    .max(Comparator.comparingInt(jdk -> Math.abs(jdk.feature - ours)))
                    .orElseGet(() -> Needs.missing("a JDK of another release, in " + INSTALLED + " or KILN_OTHER_JDK"));
        }
    }

    public Path program() {
        return home.resolve("bin/java");
    }

    private static Optional<Jdk> at(Path home) {
        Path release = home.resolve("release");
        try {
            Matcher version = Pattern.compile("(?m)^JAVA_VERSION=\"(\\d+)")
                    .matcher(Files.exists(release) ? Files.readString(release) : "");
            return version.find() ? Optional.of(new Jdk(home, Integer.parseInt(version.group(1)))) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
