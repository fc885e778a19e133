package dev.kiln.benchmarks.atlas;

import dev.kiln.benchmarks.Bench;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.libc.LibCString;

/**
 * Prints the median seconds to open a pack, view every sprite and copy every page to staging memory; and then those to
 * map and copy the file with no look at it. The two take turns, each with a new mapping. Last come those to load a
 * deflated pack, whose pages are inflated in the staging memory.
 */
public final class LoadAtlas {
    private static final int WARM_UPS = 100;
    private static final int RUNS = 101;
    private static final int DEFLATED_RUNS = 15;

    /** The C library chooses its way to copy by the size, so the bare copy goes a page at a time too. */
    private static final int PAGE_BYTES = 2048 * 2048 * 4;

    private LoadAtlas() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        ByteBuffer staging = ByteBuffer.allocateDirect(Math.toIntExact(Files.size(file)));
        double[] kiln = new double[RUNS];
        double[] bare = new double[RUNS];
        for (int run = -WARM_UPS; run < RUNS; run++) {
            long start = System.nanoTime();
            List<Sprite> sprites = load(file, staging.clear());
            long middle = System.nanoTime();
            try (FileChannel channel = FileChannel.open(file)) {
                ByteBuffer all = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
                staging.clear();
                for (int at = 0; at < all.limit(); at += PAGE_BYTES) {
                    stage(all.slice(at, Math.min(PAGE_BYTES, all.limit() - at)), staging);
                }
            }
            if (run >= 0 && !sprites.isEmpty()) {
                kiln[run] = (middle - start) / 1e9;
                bare[run] = (System.nanoTime() - middle) / 1e9;
            }
        }
        Arrays.sort(kiln);
        Arrays.sort(bare);
        double[] deflated = new double[DEFLATED_RUNS];
        for (int run = 0; run < DEFLATED_RUNS; run++) {
            long start = System.nanoTime();
            load(Path.of(arguments[1]), staging.clear());
            deflated[run] = (System.nanoTime() - start) / 1e9;
        }
        System.out.println(kiln[RUNS / 2] + " " + bare[RUNS / 2] + " " + Bench.median(deflated));
    }

    /** With the C library's copy, as the Vulkan backend does. */
    private static void stage(ByteBuffer bytes, ByteBuffer staging) {
        LibCString.memcpy(staging, bytes);
        staging.position(staging.position() + bytes.remaining());
    }

    private static List<Sprite> load(Path file, ByteBuffer staging) {
        try (Pack pack = Pack.open(file)) {
            Atlas atlas = pack.get(Atlas.KIND.key(AtlasComparison.ATLAS));
            for (Key<Texture> page : atlas.pages()) {
                Entry entry = pack.entry(page.name());
                ByteBuffer texels = entry.as(Texture.KIND, staging).level(TextureFormat.RGBA8, 0);
                if (entry.storedSize() == entry.size()) {
                    stage(texels, staging);
                }
            }
            return atlas.sprites().stream().map(pack::get).toList();
        }
    }
}
