package dev.kiln.benchmarks.shipped;

import dev.kiln.benchmarks.Bench;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;

/**
 * Prints the seconds to open a pack and have each texture of a PNG file ready for upload: the first time; the median, with
 * one new buffer for all, as a game's assets do it; and the median with a new buffer for each.
 */
public final class LoadTextures {
    private static final int RUNS = 15;

    private LoadTextures() {}

    public static void main(String[] arguments) {
        Path file = Path.of(arguments[0]);
        double[] shared = new double[RUNS];
        double[] apart = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            shared[run] = load(file, true);
            System.gc();
            apart[run] = load(file, false);
            System.gc();
        }
        System.out.println(shared[0] + " " + Bench.median(shared) + " " + Bench.median(apart));
    }

    private static double load(Path file, boolean sharesBuffer) {
        long start = System.nanoTime();
        try (Pack pack = Pack.open(file)) {
            ByteBuffer staging = ByteBuffer.allocateDirect(0);
            for (Entry entry : textures(pack)) {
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
    private static List<Entry> textures(Pack pack) {
        return pack.entries().stream()
                .filter(entry -> entry.is(Texture.KIND) && entry.name().contains(".png"))
                .toList();
    }
}
