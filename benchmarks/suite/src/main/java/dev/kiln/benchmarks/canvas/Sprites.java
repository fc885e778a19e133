package dev.kiln.benchmarks.canvas;

import static dev.kiln.benchmarks.canvas.SpriteComparison.SPRITES;
import static dev.kiln.benchmarks.canvas.SpriteComparison.TEXTURES;

import com.sun.management.ThreadMXBean;
import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.texture.Sprite;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Kiln's side: whole frames of a headless game. For each case it prints a frame's median seconds and its draws, and how
 * many frames allocated.
 */
public final class Sprites implements Scene {
    private static final long WARM_UP_NANOS = 1_000_000_000;
    private static final int FRAMES = 1001;

    /** An array, as the peer has. */
    private final Asset<Sprite>[] sprites;

    private final int[] heights = new Random(1).ints(SPRITES, 0, 720).toArray();

    @SuppressWarnings("unchecked")
    public Sprites(Game game, int textures) {
        sprites = (Asset<Sprite>[]) new Asset<?>[textures];
        Arrays.setAll(sprites, i -> game.assets().load(Sprite.KIND, i + ".png"));
    }

    /** Takes the pack and the backend. */
    public static void main(String[] arguments) {
        Desktop desktop = Desktop.window("Sprites", 1280, 720)
                .mount(Pack.open(Path.of(arguments[0])))
                .device(DeviceOptions.defaults()
                        .backend(Target.named(arguments[1]).orElseThrow()));
        List<Setup> cases = List.of(
                game -> new Sprites(game, 1),
                game -> new Sprites(game, TEXTURES),
                game -> new Sprites(game, 1)::drawTransformed,
                game -> new Sprites(game, 1)::drawLayered);
        for (Setup each : cases) {
            try (Headless game = desktop.headless(each)) {
                measure(game);
            }
        }
    }

    private static void measure(Headless game) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            game.step();
        }
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] nanos = new long[FRAMES];
        int allocating = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            long bytes = threads.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            game.step();
            nanos[frame] = System.nanoTime() - start;
            allocating += bytes < 0 || threads.getCurrentThreadAllocatedBytes() > bytes ? 1 : 0;
        }
        Arrays.sort(nanos);
        System.out.println(
                nanos[FRAMES / 2] / 1e9 + " " + game.game().device().count(Counter.DRAWS) + " " + allocating);
    }

    @Override
    public void draw(Frame frame) {
        Canvas canvas = frame.canvas();
        float turn = frame.number() % 628 * 0.01f;
        int last = sprites.length - 1;
        for (int i = 0; i < SPRITES; i++) {
            canvas.sprite(sprites[i & last]).rotate(turn + i * 0.01f).drawAt((i & 127) * 10, (i >> 7) * 5);
        }
    }

    private void drawTransformed(Frame frame) {
        Canvas canvas = frame.canvas();
        float turn = frame.number() % 628 * 0.01f;
        for (int i = 0; i < SPRITES; i++) {
            canvas.save().translate((i & 127) * 10, (i >> 7) * 5).rotate(turn + i * 0.01f);
            canvas.draw(sprites[0], 0, 0);
            canvas.restore();
        }
    }

    /** Sorted by y, and drawn in no order. */
    private void drawLayered(Frame frame) {
        Canvas canvas = frame.canvas();
        float turn = frame.number() % 628 * 0.01f;
        for (int i = 0; i < SPRITES; i++) {
            int y = heights[i];
            canvas.layer(y).sprite(sprites[0]).rotate(turn + i * 0.01f).drawAt((i & 127) * 10, y);
        }
    }
}
