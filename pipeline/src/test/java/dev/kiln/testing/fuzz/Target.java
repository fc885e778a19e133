package dev.kiln.testing.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What Jazzer calls, in the JVM that the {@link Fuzzer} starts in a run's folder. */
public final class Target {
    static final String EDITS = "edits";
    static final String TALLY = "tally.txt";

    private static final Path RUN = Path.of("");
    private static final Map<Sample, Tally> TALLIES = new IdentityHashMap<>();
    private static List<Sample> samples;
    private static boolean isEdits;

    private static final class Tally {
        long accepted;
        long refused;
    }

    private Target() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException, ReflectiveOperationException {
        isEdits = List.of(arguments).contains(EDITS);
        samples = Sample.load(RUN);
        for (Sample sample : samples) {
            if (!sample.subject().accepts(sample.name(), sample.good().clone())) {
                throw new AssertionError(sample + " is refused as it is");
            }
            TALLIES.put(sample, new Tally());
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length > 0) {
            Sample sample = Sample.chosenBy(input, samples);
            if (sample.subject().accepts(sample.name(), sample.content(input, isEdits))) {
                TALLIES.get(sample).accepted++;
            } else {
                TALLIES.get(sample).refused++;
            }
        }
    }

    public static void fuzzerTearDown() throws IOException {
        List<String> lines = new ArrayList<>();
        for (Sample sample : samples) {
            Tally tally = TALLIES.get(sample);
            lines.add(String.format("%9d accepted %9d refused  %s", tally.accepted, tally.refused, sample));
        }
        Files.write(RUN.resolve(TALLY), lines);
    }
}
