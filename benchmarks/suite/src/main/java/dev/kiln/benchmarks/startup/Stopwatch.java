package dev.kiln.benchmarks.startup;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Starts programs in turn, on one display, and prints the median seconds until each says "presented". */
public final class Stopwatch {
    private static final int ROUNDS = 5;

    private Stopwatch() {}

    /** Takes the commands, each as one argument with a word on each line. */
    public static void main(String[] commands) throws IOException, InterruptedException {
        double[][] seconds = new double[commands.length][ROUNDS];
        // The round before the first unpacks native libraries and fills the drivers' caches.
        for (int round = -1; round < ROUNDS; round++) {
            for (int i = 0; i < commands.length; i++) {
                seconds[i][Math.max(round, 0)] = time(commands[i].lines().toList());
            }
        }
        for (double[] each : seconds) {
            Arrays.sort(each);
            System.out.println(each[ROUNDS / 2]);
        }
    }

    private static double time(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process game = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader printed = game.inputReader()) {
            boolean presented = printed.lines().anyMatch("presented"::equals);
            long nanos = System.nanoTime() - start;
            if (game.waitFor() != 0 || !presented) {
                throw new IOException("no frame was presented by " + command);
            }
            return nanos / 1e9;
        }
    }
}
