package dev.kiln.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs the named comparisons, or all of them. A missed target is shown and fails nothing; a broken run exits with 1. */
public final class Suite {
    private Suite() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Comparison> all = new TreeMap<>();
        ServiceLoader.load(Comparison.class).forEach(comparison -> all.put(comparison.name(), comparison));
        Map<String, String> options = new HashMap<>();
        List<Comparison> chosen = new ArrayList<>();
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (argument.startsWith("--") && equals > 0) {
                options.put(argument.substring(2, equals), argument.substring(equals + 1));
            } else if (all.containsKey(argument)) {
                chosen.add(all.get(argument));
            } else {
                System.err.println(
                        "There is no comparison '" + argument + "'; there are " + String.join(", ", all.keySet()));
                System.exit(2);
            }
        }
        System.out.printf(
                "%s %s, %d cores, JDK %s%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Runtime.version());
        boolean complete = true;
        for (Comparison comparison : chosen.isEmpty() ? all.values() : chosen) {
            complete &= run(comparison, options);
        }
        System.exit(complete ? 0 : 1);
    }

    private static boolean run(Comparison comparison, Map<String, String> options) throws IOException {
        System.out.printf("%n%s%n", comparison.name());
        Path scratch = Files.createTempDirectory("kiln-benchmark");
        try {
            comparison.run(new Bench(Path.of(System.getProperty("kiln.root", ".")), scratch, options));
            return true;
        } catch (Exception e) {
            System.out.println("  could not be measured: " + e);
            return false;
        } finally {
            try (Stream<Path> walk = Files.walk(scratch)) {
                walk.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
        }
    }
}
