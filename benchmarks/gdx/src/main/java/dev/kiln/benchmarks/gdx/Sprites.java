package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;

/** Turning sprites through a SpriteBatch of the largest size. It prints the median seconds and the draws of a frame. */
public final class Sprites extends ApplicationAdapter {
    private static final int LARGEST_BATCH = 8191;
    private static final long WARM_UP_NANOS = 2_000_000_000;

    private final int sprites;
    private final int textures;

    private Sprites(int sprites, int textures) {
        this.sprites = sprites;
        this.textures = textures;
    }

    /** Takes the number of sprites, and of textures: a power of two. */
    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setWindowedMode(1280, 720);
        settings.setInitialVisible(false);
        settings.disableAudio(true);
        new Lwjgl3Application(new Sprites(Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1])), settings);
    }

    @Override
    public void create() {
        SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
        measure(batch, 1, 1001);
        measure(batch, textures, 51);

        Gdx.app.exit();
    }

    private void measure(SpriteBatch batch, int count, int frames) {
        TextureRegion[] regions = new TextureRegion[count];
        Arrays.setAll(regions, i -> new TextureRegion(new Texture(Gdx.files.local("assets-src/" + i + ".png"))));
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            draw(batch, regions, 0);
        }
        long[] nanos = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            long start = System.nanoTime();
            draw(batch, regions, frame % 628 * 0.573f);
            nanos[frame] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.println(nanos[frames / 2] / 1e9 + " " + batch.renderCalls + " 0");
    }

    private void draw(SpriteBatch batch, TextureRegion[] regions, float degrees) {
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        int last = regions.length - 1;
        for (int i = 0; i < sprites; i++) {
            batch.draw(regions[i & last], (i & 127) * 10, (i >> 7) * 5, 16, 16, 32, 32, 1, 1, degrees + i * 0.573f);
        }
        batch.end();
    }
}
