package dev.kiln.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What a comparison measures with, and where its results go. */
public final class Bench {
    private final Path root;
    private final Path scratch;
    private final Map<String, String> options;

    Bench(Path root, Path scratch, Map<String, String> options) {
        this.root = root.toAbsolutePath();
        this.scratch = scratch;
        this.options = options;
    }

    /** The checkout. */
    public Path root() {
        return root;
    }

    /** An empty folder that is removed afterwards. Commands run in it. */
    public Path scratch() {
        return scratch;
    }

    /** The value of {@code --name=value} on the command line. */
    public Optional<String> option(String name) {
        return Optional.ofNullable(options.get(name));
    }

    /** The {@code kiln} command of this checkout, already built. */
    public ProcessBuilder kiln(Object... arguments) throws IOException, InterruptedException {
        run(command(root.resolve("kiln"), "--version"));
        return command(root.resolve("kiln"), List.of(arguments));
    }

    /** A new JVM that runs a class of this suite. */
    public ProcessBuilder java(Class<?> main, Object... arguments) {
        return jvm(System.getProperty("java.class.path"), main.getName(), arguments);
    }

    /** A new JVM on libGDX's classpath that runs a class of {@code dev.kiln.benchmarks.gdx}. */
    public ProcessBuilder gdx(String simpleName, Object... arguments) throws IOException {
        return jvm(gdxClasspath(), "dev.kiln.benchmarks.gdx." + simpleName, arguments);
    }

    /** The classes of {@code dev.kiln.benchmarks.gdx}, and libGDX. */
    public String gdxClasspath() throws IOException {
        Path target = root.resolve("benchmarks/gdx/target");
        return target.resolve("classes")
                + File.pathSeparator
                + Files.readString(target.resolve("classpath")).strip();
    }

    /** Gives a command a display of its own, unless there is one. */
    public static ProcessBuilder onDisplay(ProcessBuilder command) {
        if (System.getenv("DISPLAY") == null) {
            command.command().addAll(0, List.of("xvfb-run", "--auto-servernum", "--error-file=/dev/null"));
        }
        return command;
    }

    /** Any program. A list among the words stands for its elements. */
    public ProcessBuilder command(Object... words) {
        return new ProcessBuilder(flat(List.of(words)).toArray(String[]::new)).directory(scratch.toFile());
    }

    /** Runs a command that must succeed, and returns what it printed on stdout. */
    public String run(ProcessBuilder command) throws IOException, InterruptedException {
        Path errors = scratch.resolve(".stderr");
        Process process = command.redirectError(errors.toFile()).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.command().get(0) + " failed: " + printed + Files.readString(errors));
        }
        return printed;
    }

    /** The median of several timings, in seconds. */
    public double seconds(int runs, Callable<?> work) throws Exception {
        double[] times = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            work.call();
            times[i] = (System.nanoTime() - start) / 1e9;
        }
        return median(times);
    }

    public static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    /** Runs a class of JMH benchmarks as its annotations say, and returns each method's score by its name. */
    public Map<String, Double> jmh(Class<?> benchmarks) throws RunnerException {
        Map<String, Double> scores = new TreeMap<>();
        new Runner(new OptionsBuilder()
                        .include(Pattern.quote(benchmarks.getName() + "."))
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run()
                .forEach(result -> scores.put(
                        result.getPrimaryResult().getLabel(),
                        result.getPrimaryResult().getScore()));
        return scores;
    }

    /** Reports a ratio that should reach {@code target}; {@code detail} gives the two figures behind it. */
    public void atLeast(String what, double value, double target, String detail) {
        print(what, value, (value >= target ? "met" : "MISSED") + " >= " + number(target), detail);
    }

    /** Reports a ratio or a figure that should stay within {@code target}. */
    public void atMost(String what, double value, double target, String detail) {
        print(what, value, (value <= target ? "met" : "MISSED") + " <= " + number(target), detail);
    }

    /** Reports a ratio that has no target. */
    public void note(String what, double value, String detail) {
        print(what, value, "", detail);
    }

    /** A time with a fitting unit, for a detail. */
    public static String time(double seconds) {
        String[] units = {" s", " ms", " us", " ns"};
        int unit = 0;
        double scaled = seconds;
        for (; scaled < 1 && unit < units.length - 1; unit++) {
            scaled *= 1000;
        }
        return number(scaled) + units[unit];
    }

    /** A size with a fitting unit, for a detail. */
    public static String bytes(long count) {
        return count < 1_000_000 ? number(count / 1e3) + " kB" : number(count / 1e6) + " MB";
    }

    /** Two times of loading, each with the bytes on disk that it loads, for a detail. */
    public static String loads(double seconds, long size, double peerSeconds, long peerSize) {
        return time(seconds) + " for " + bytes(size) + " against " + time(peerSeconds) + " for " + bytes(peerSize);
    }

    /** The bytes of a file, or of all in a folder, whose names end so. */
    public static long size(Path path, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(path)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }

    private ProcessBuilder jvm(String classpath, String main, Object... arguments) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return command(java, "--enable-native-access=ALL-UNNAMED", "-cp", classpath, main, List.of(arguments));
    }

    private static Stream<String> flat(Object word) {
        return word instanceof List<?> many ? many.stream().flatMap(Bench::flat) : Stream.of(word.toString());
    }

    private static void print(String what, double value, String verdict, String detail) {
        System.out.printf("  %-62s %8s  %-15s %s%n", what, number(value), verdict, detail);
    }

    private static String number(double value) {
        return String.format(
                Locale.ROOT, value >= 100 || value == Math.rint(value) ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }
}
