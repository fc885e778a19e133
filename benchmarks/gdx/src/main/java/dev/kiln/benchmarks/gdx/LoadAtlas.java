package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.Arrays;

/** Prints the median seconds to parse what {@link PackAtlas} wrote and decode its pages, ready for upload. */
public final class LoadAtlas {
    private static final int RUNS = 15;

    private LoadAtlas() {}

    public static void main(String[] arguments) {
        GdxNativesLoader.load();
        double[] times = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            for (TextureAtlasData.Page page : PackAtlas.read(arguments[0]).getPages()) {
                new Pixmap(page.textureFile).dispose();
            }
            times[run] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(times);
        System.out.println(times[RUNS / 2]);
    }
}
