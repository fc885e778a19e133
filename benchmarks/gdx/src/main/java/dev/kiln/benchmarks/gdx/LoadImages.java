package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Prints the seconds to decode a folder's PNG files, ready for upload: the first time, and the median. */
public final class LoadImages {
    private static final int RUNS = 15;

    private LoadImages() {}

    public static void main(String[] arguments) throws IOException {
        GdxNativesLoader.load();
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(arguments[0]))) {
            files = all.filter(file -> file.toString().endsWith(".png")).toList();
        }
        double[] times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            for (Path file : files) {
                new Pixmap(new FileHandle(file.toFile())).dispose();
            }
            times[run] = (System.nanoTime() - start) / 1e9;
        }
        double first = times[0];
        Arrays.sort(times);
        System.out.println(first + " " + times[RUNS / 2]);
    }
}
