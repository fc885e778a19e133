package dev.kiln.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A folder far from the checkout, with a Maven that finds Kiln only as {@code mvn install} leaves it. */
final class Outside {
    static final String VERSION = System.getProperty("kiln.version");
    static final Path INSTALLED = Path.of(System.getProperty("kiln.repository"), "dev", "kiln");
    private static final long PATIENCE_NANOS = 120_000_000_000L;

    private final Path folder;
    private final Path repository;

    Outside(Path folder) throws IOException {
        this(folder, true);
    }

    private Outside(Path folder, boolean installed) throws IOException {
        Needs.that(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "symbolic links");
        this.folder = folder;
        this.repository = folder.resolve("repository");
        // All else is the user's own repository, so that their mirrors apply and little is downloaded.
        Path users = Path.of(System.getProperty("user.repository"));
        linkAll(users, repository, "dev");
        linkAll(users.resolve("dev"), repository.resolve("dev"), "kiln");
        if (installed) {
            Files.createSymbolicLink(kilnInRepository(), INSTALLED);
        }
    }

    /** The same, where Maven has no Kiln until {@code kiln init} installs it. */
    static Outside withoutKiln(Path folder) throws IOException {
        return new Outside(folder, false);
    }

    Path kilnInRepository() {
        return repository.resolve("dev/kiln");
    }

    /** The command of an unpacked archive. */
    Command kiln(Path tool, Object... words) {
        return Command.of(tool.resolve("bin/kiln"), List.of(words))
                .env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -Dmaven.repo.local=" + repository)
                .env("JAVA_HOME", System.getProperty("java.home"))
                .env("KILN_CACHE_HOME", folder.resolve("user-cache"))
                .in(folder);
    }

    /** Removes the links, which JUnit would otherwise warn about one by one. */
    void leave() throws IOException {
        try (Stream<Path> walk = Files.walk(repository)) {
            for (Path link : walk.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    Path folder() {
        return folder;
    }

    Command maven(Path project, Object... words) {
        return Command.of(Needs.program("mvn"), "-B", "-ntp", "-Dmaven.repo.local=" + repository, List.of(words))
                .env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .env("JAVA_HOME", System.getProperty("java.home"))
                .env("KILN_CACHE_HOME", folder.resolve("user-cache"))
                .in(project);
    }

    /** Gradle with a home of its own, so that its daemon serves no other build, and ends by itself if it is left. */
    Command gradle(Path project, Object... words) {
        return Command.of(
                        Needs.program("gradle"),
                        "--offline",
                        "--console=plain",
                        "-Dmaven.repo.local=" + repository,
                        "-Dorg.gradle.daemon.idletimeout=60000",
                        "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                        List.of(words))
                .env("GRADLE_USER_HOME", folder.resolve("gradle-home"))
                .env("GRADLE_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .env("JAVA_HOME", System.getProperty("java.home"))
                .env("KILN_CACHE_HOME", folder.resolve("user-cache"))
                .in(project);
    }

    /** A copy of a project under {@code src/it}. */
    Path copyOf(String project) throws IOException {
        Path from = Path.of("src/it", project);
        Path to = Files.createTempDirectory(folder, project + " copy");
        try (Stream<Path> walk = Files.walk(from)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                write(to.resolve(from.relativize(file)), Files.readString(file).replace("@project.version@", VERSION));
            }
        }
        return to;
    }

    /** Copies a folder's files, without what builds have left among them. */
    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> walk = Files.walk(from)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                Path relative = from.relativize(file);
                if (!relative.startsWith(".kiln")) {
                    Files.createDirectories(to.resolve(relative).getParent());
                    Files.copy(file, to.resolve(relative));
                }
            }
        }
    }

    /** Unpacks the command line's archive, and returns the folder that holds {@code bin}. */
    static Path unpackTool(Path into) {
        Path archive =
                Path.of("../pipeline-cli/target/kiln-" + VERSION + ".zip").toAbsolutePath();
        Needs.that(Files.exists(archive), "the archive, which a quick build leaves out");
        Command.of(Needs.program("unzip"), "-q", archive, "-d", into).run().ok();
        return into.resolve("kiln-" + VERSION);
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, UTF_8);
    }

    static void replace(Path file, String text, String with) throws IOException {
        assertThat(file).content().contains(text);
        write(file, Files.readString(file).replace(text, with));
    }

    /** When each file below a folder was last written. */
    static Map<Path, FileTime> times(Path root) throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    private static void linkAll(Path from, Path to, String except) throws IOException {
        Files.createDirectories(to);
        if (Files.isDirectory(from)) {
            try (Stream<Path> children = Files.list(from)) {
                for (Path child :
                        children.filter(each -> !each.endsWith(except)).toList()) {
                    Files.createSymbolicLink(to.resolve(child.getFileName()), child);
                }
            }
        }
    }

    /** A program that runs until it is closed. */
    static final class Running implements AutoCloseable {
        private final Path log;
        private final Process process;

        Running(Command command, Path log) throws IOException {
            this.log = log;
            this.process = command.builder()
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        }

        String printed() throws IOException {
            return Files.readString(log);
        }

        void await(String what, Callable<Boolean> condition) throws Exception {
            for (long start = System.nanoTime(); !condition.call(); Thread.sleep(50)) {
                assertThat(process.isAlive() && System.nanoTime() - start < PATIENCE_NANOS)
                        .as("%s, after:%n%s", what, printed())
                        .isTrue();
            }
        }

        @Override
        public void close() {
            List<ProcessHandle> family = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .toList();
            family.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }
}
