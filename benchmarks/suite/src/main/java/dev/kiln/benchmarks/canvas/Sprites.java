package dev.kiln.benchmarks.canvas;

import static dev.kiln.benchmarks.canvas.SpriteComparison.SPRITES;
import static dev.kiln.benchmarks.canvas.SpriteComparison.TEXTURES;

import com.sun.management.ThreadMXBean;
import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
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

/** Kiln's side: whole frames of a headless game. It prints the median seconds, the draws and the bytes of a frame. */
public final class Sprites implements Scene {
    private static final long WARM_UP_NANOS = 2_000_000_000;
    private static final int FRAMES = 1001;
    private static final int MOST_STRETCHES = 24;

    /** An array, as the peer has. */
    private final Asset<Sprite>[] sprites;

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
        for (int textures : new int[] {1, TEXTURES}) {
            try (Headless game = desktop.headless(started -> new Sprites(started, textures))) {
                measure(game);
            }
        }
    }

    private static void measure(Headless game) {
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            game.step();
        }
        long[] nanos = new long[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            long start = System.nanoTime();
            game.step();
            nanos[frame] = System.nanoTime() - start;
        }
        long bytes = bytesInAFrame(game);
        Arrays.sort(nanos);
        System.out.println(nanos[FRAMES / 2] / 1e9 + " " + game.game().device().count(Counter.DRAWS) + " " + bytes);
    }

    /**
     * The mean of the quietest stretch, rounded up. When a method becomes hot enough for HotSpot's last tier, the thread
     * that called it makes all the string constants of its class, so a stretch in which that happens is not steady.
     */
    private static long bytesInAFrame(Headless game) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < MOST_STRETCHES && least > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < FRAMES; frame++) {
                game.step();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return (least + FRAMES - 1) / FRAMES;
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
}
