package dev.kiln.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs an outside program, or another JVM, to its end. */
public final class Command {
    private final ProcessBuilder builder;
    private long timeoutSeconds = TimeUnit.MINUTES.toSeconds(8);

    public record Result(int status, String out, String err) {
        /** This result, having checked that the program succeeded. */
        public Result ok() {
            assertThat(status).as("exit status, after:%n%s%n%s", out, err).isZero();
            return this;
        }
    }

    private Command(List<String> words) {
        builder = new ProcessBuilder(words);
    }

    /** A collection among the words stands for its elements. */
    public static Command of(Object... words) {
        return new Command(flatten(List.of(words)).toList());
    }

    private static Stream<String> flatten(Object word) {
        return word instanceof Collection<?> many
                ? many.stream().flatMap(Command::flatten)
                : Stream.of(word.toString());
    }

    /** A JVM like the test's own, on the same classpath. The words are JVM options, a main class and its arguments. */
    public static Command java(Object... words) {
        return javaOf(Jdk.current(), words);
    }

    /** As {@link #java}, on another JDK. */
    public static Command javaOf(Jdk jdk, Object... words) {
        List<Object> all = new ArrayList<>(List.of(jdk.program(), "-cp", System.getProperty("java.class.path")));
        all.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "--enable-native-access=ALL-UNNAMED"));
        if (jdk.feature() >= 25) {
            all.add("-Dorg.lwjgl.system.memoryBackend=ffm");
        }
        all.addAll(List.of(words));
        return of(all.toArray());
    }

    public static Path javaProgram() {
        return Jdk.current().program();
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command env(String name, Object value) {
        builder.environment().put(name, value.toString());
        return this;
    }

    public Command env(Map<String, String> variables) {
        builder.environment().putAll(variables);
        return this;
    }

    /** Allows for a program that is meant to run this long. */
    public Command taking(int seconds) {
        timeoutSeconds += seconds;
        return this;
    }

    /** For a test that starts and stops the process itself. */
    public ProcessBuilder builder() {
        return builder;
    }

    public Result run() {
        try {
            Path out = Files.createTempFile("kiln-test", ".out");
            Path err = Files.createTempFile("kiln-test", ".err");
            Process process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(timeoutSeconds, TimeUnit.SECONDS))
                        .as("%s ends in time", builder.command())
                        .isTrue();
                return new Result(process.exitValue(), printed(out), printed(err));
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                Files.deleteIfExists(out);
                Files.deleteIfExists(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** With the same line ends on every system. */
    private static String printed(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replace(System.lineSeparator(), "\n");
    }
}
