package dev.kiln.benchmarks.shipped;

import dev.kiln.benchmarks.Bench;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Texture;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the seconds to open a pack and have each texture of a PNG file ready for upload: the first time; the median, with
 * one new buffer for all, as a game's assets do it; and the median with a new buffer for each.
 */
public final class LoadTextures {
    private static final int RUNS = 15;
    private static final String PNG = ".png";

    private LoadTextures() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        Path game = Path.of(arguments[1]);
        // As on libGDX's side, the files are listed before the clock starts.
        Set<String> names;
        try (Stream<Path> all = Files.walk(game)) {
            names = all.map(each -> game.relativize(each).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.endsWith(PNG))
                    .collect(Collectors.toSet());
        }
        double[] shared = new double[RUNS];
        double[] apart = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            shared[run] = load(file, names, true);
            System.gc();
            apart[run] = load(file, names, false);
            System.gc();
        }
        System.out.println(shared[0] + " " + Bench.median(shared) + " " + Bench.median(apart));
    }

    private static double load(Path file, Set<String> names, boolean sharesBuffer) {
        long start = System.nanoTime();
        try (Pack pack = Pack.open(file)) {
            ByteBuffer staging = ByteBuffer.allocateDirect(0);
            for (Entry entry : pack.entries()) {
                if (!entry.is(Texture.KIND) || !names.contains(fileOf(entry.name()))) {
                    continue;
                }
                if (sharesBuffer && staging.capacity() < entry.size()) {
                    staging = ByteBuffer.allocateDirect(entry.size());
                }
                Texture texture = sharesBuffer ? entry.as(Texture.KIND, staging) : entry.as(Texture.KIND);
                texture.level(texture.formats().get(0), 0);
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** A nine-patch is a sprite, whose page has a name that begins with the file's. */
    private static String fileOf(String name) {
        int extension = name.lastIndexOf(PNG);
        return extension < 0 ? name : name.substring(0, extension + PNG.length());
    }
}
