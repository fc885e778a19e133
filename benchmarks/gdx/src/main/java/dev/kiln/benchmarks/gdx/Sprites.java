package dev.kiln.benchmarks.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleConsumer;

/** Turning sprites through a SpriteBatch of the largest size. For each case it prints a frame's seconds and draws. */
public final class Sprites extends ApplicationAdapter {
    private static final int LARGEST_BATCH = 8191;
    private static final long WARM_UP_NANOS = 1_000_000_000;

    private final int sprites;
    private final int textures;
    private final Affine2 parent = new Affine2();
    private final Affine2 local = new Affine2();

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

    /** What a game sorts. */
    private record Entity(int number, int y) {}

    @Override
    public void create() {
        SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
        TextureRegion[] all = new TextureRegion[textures];
        Arrays.setAll(all, i -> new TextureRegion(new Texture(Gdx.files.local("assets-src/" + i + ".png"))));
        TextureRegion[] one = {all[0]};
        Array<Entity> entities = new Array<>();
        new Random(1).ints(sprites, 0, 720).forEach(y -> entities.add(new Entity(entities.size, y)));

        measure(batch, 1001, degrees -> draw(batch, one, (float) degrees));
        measure(batch, 51, degrees -> draw(batch, all, (float) degrees));
        measure(batch, 1001, degrees -> drawTransformed(batch, all[0], (float) degrees));
        measure(batch, 1001, degrees -> drawSorted(batch, all[0], entities, (float) degrees));
        Gdx.app.exit();
    }

    private static void measure(SpriteBatch batch, int frames, DoubleConsumer painter) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            frame(batch, painter, 0);
        }
        long[] nanos = new long[frames];
        for (int frame = 0; frame < frames; frame++) {
            long start = System.nanoTime();
            frame(batch, painter, frame % 628 * 0.573f);
            nanos[frame] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        System.out.println(nanos[frames / 2] / 1e9 + " " + batch.renderCalls + " 0");
    }

    private static void frame(SpriteBatch batch, DoubleConsumer painter, float degrees) {
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        painter.accept(degrees);
        batch.end();
    }

    private void draw(SpriteBatch batch, TextureRegion[] regions, float degrees) {
        int last = regions.length - 1;
        for (int i = 0; i < sprites; i++) {
            batch.draw(regions[i & last], (i & 127) * 10, (i >> 7) * 5, 16, 16, 32, 32, 1, 1, degrees + i * 0.573f);
        }
    }

    /** With a matrix for each sprite, since the batch's own transform would end a draw each time. */
    private void drawTransformed(SpriteBatch batch, TextureRegion region, float degrees) {
        for (int i = 0; i < sprites; i++) {
            local.set(parent).translate((i & 127) * 10, (i >> 7) * 5).rotate(degrees + i * 0.573f);
            batch.draw(region, 32, 32, local.translate(-16, -16));
        }
    }

    /** The list stays sorted from frame to frame, which is the sort's best case. */
    private static void drawSorted(SpriteBatch batch, TextureRegion region, Array<Entity> entities, float degrees) {
        entities.sort((one, other) -> Integer.compare(one.y, other.y));
        for (int i = 0; i < entities.size; i++) {
            Entity each = entities.get(i);
            batch.draw(region, (each.number & 127) * 10, each.y, 16, 16, 32, 32, 1, 1, degrees + each.number * 0.573f);
        }
    }
}
