package dev.kiln.benchmarks.text;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import java.nio.file.Path;
import java.util.Arrays;

/** Kiln's side: lays texts out in the built-in font at 15 pixels. It prints the median seconds of each. */
public final class Layouts {
    private static final long WARM_UP_NANOS = 1_500_000_000;
    private static final int BATCH = 100;

    private Layouts() {}

    /** Takes the pack, and then pairs of a text and the width to wrap it at, or 0 for none. */
    public static void main(String[] arguments) {
        Font font = Pack.open(Path.of(arguments[0])).get(Font.KIND.key("sans.ttf"));
        TextLayout layout = new TextLayout();
        for (int i = 1; i < arguments.length; i += 2) {
            float width = Float.parseFloat(arguments[i + 1]);
            layout.wrap(width > 0 ? width : Float.POSITIVE_INFINITY);
            long[] nanos = new long[501];
            long began = System.nanoTime();
            for (int batch = 0; batch < nanos.length; batch += System.nanoTime() - began < WARM_UP_NANOS ? 0 : 1) {
                long start = System.nanoTime();
                for (int n = 0; n < BATCH; n++) {
                    layout.set(font, arguments[i], 15);
                }
                nanos[batch] = System.nanoTime() - start;
            }
            Arrays.sort(nanos);
            System.out.println(nanos[nanos.length / 2] / 1e9 / BATCH);
        }
    }
}
