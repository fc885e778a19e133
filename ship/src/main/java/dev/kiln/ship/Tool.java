package dev.kiln.ship;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A program of the JDK or of Android's SDK that a packager runs.
 *
 * @param name what messages call it
 * @param command the words that start it
 */
public record Tool(String name, List<?> command) {
    /** Returns a program of the JDK that runs the build. None runs long enough to gain from the optimising compiler. */
    public static Tool ofJdk(String name) {
        return new Tool(name, List.of(jdkProgram(name), "-J-XX:TieredStopAtLevel=1"));
    }

    /** Returns the Java program in a jar. */
    public static Tool ofJar(String name, Path jar, String mainClass) {
        return new Tool(name, List.of(jdkProgram("java"), "-XX:TieredStopAtLevel=1", "-cp", jar, mainClass));
    }

    private static Path jdkProgram(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    public void run(Object... arguments) throws IOException, ShipException {
        run(Map.of(), List.of(arguments));
    }

    /**
     * Runs the program and returns what it printed.
     *
     * @param secrets environment variables to add. Unlike a command line, they are hidden from other users
     * @throws ShipException with the program's output, if it fails
     */
    public String run(Map<String, String> secrets, List<?> arguments) throws IOException, ShipException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(command.stream(), arguments.stream())
                        .map(Object::toString)
                        .toList())
                .redirectErrorStream(true);
        builder.environment().putAll(secrets);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            String said = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
            if (process.waitFor() != 0) {
                throw new ShipException(name + " failed:\n" + withoutTrace(said));
            }
            return said;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(name + " was stopped");
        } finally {
            process.destroy();
        }
    }

    private static String withoutTrace(String said) {
        return said.replaceAll("(?m)^\\s+(at |\\.\\.\\. \\d+ more).*\\R?", "")
                .indent(2)
                .stripTrailing();
    }
}
