package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.utils.Align;
import java.util.Arrays;

/** Lays texts out in libGDX's own font of 15 pixels, which has kerning. It prints the median seconds of each. */
public final class Layouts extends ApplicationAdapter {
    private static final long WARM_UP_NANOS = 1_500_000_000;
    private static final int BATCH = 100;

    private final String[] arguments;

    private Layouts(String[] arguments) {
        this.arguments = arguments;
    }

    /** Takes pairs of a text and the width to wrap it at, or 0 for none. */
    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setInitialVisible(false);
        settings.disableAudio(true);
        new Lwjgl3Application(new Layouts(arguments), settings);
    }

    @Override
    public void create() {
        BitmapFont font = new BitmapFont();
        GlyphLayout layout = new GlyphLayout();
        for (int i = 0; i < arguments.length; i += 2) {
            float width = Float.parseFloat(arguments[i + 1]);
            long[] nanos = new long[501];
            long began = System.nanoTime();
            for (int batch = 0; batch < nanos.length; batch += System.nanoTime() - began < WARM_UP_NANOS ? 0 : 1) {
                long start = System.nanoTime();
                for (int n = 0; n < BATCH; n++) {
                    layout.setText(font, arguments[i], Color.WHITE, width, Align.left, width > 0);
                }
                nanos[batch] = System.nanoTime() - start;
            }
            Arrays.sort(nanos);
            System.out.println(nanos[nanos.length / 2] / 1e9 / BATCH);
        }
        Gdx.app.exit();
    }
}
