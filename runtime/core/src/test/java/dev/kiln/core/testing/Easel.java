package dev.kiln.core.testing;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** A game that draws whatever a test hands it, on a checked device. */
public final class Easel implements AutoCloseable {
    public static final int SIDE = 64;

    /** What half of 1/16 of a pixel, along both axes, does to an edge that rises by 255 in a pixel. */
    public static final int COARSE_SNAPPING = 11;

    public static final int RED = 0xFF0000FF;
    public static final int GREEN = 0x00FF00FF;
    public static final int BLUE = 0x0000FFFF;

    public final Player player;
    public final CheckedDevice device;
    public final AssetStore assets;
    public final Canvas canvas;
    private Consumer<Canvas> drawing = canvas -> {};

    public Easel(NullPlatform platform, Pack pack, DeviceOptions options) {
        player = new Player(
                platform,
                GameOptions.defaults().device(options.debug(true)),
                List.of(pack),
                game -> frame -> drawing.accept(frame.canvas()));
        device = player.game.device();
        assets = player.game.assets();
        canvas = player.game.canvas();
    }

    public void reset() {
        drawing = canvas -> {};
        canvas.fillWindow();
        canvas.background(Colors.BLACK);
        player.resize(SIDE, SIDE, 1);
    }

    /**
     * How much further off an edge may be whose quad has corners between pixels. GL lets a rasteriser snap them to 1/16 of
     * a pixel, as Chromium's does without a GPU, where the desktop's drivers have 1/256.
     */
    public int snapping() {
        return device.capabilities().driver().contains("WebGL") ? COARSE_SNAPPING : 0;
    }

    public Asset<Texture> texture(String name) {
        return assets.load(Texture.KIND, name);
    }

    public Asset<Sprite> sprite(String name) {
        return assets.load(Sprite.KIND, name);
    }

    public Shot draw(Consumer<Canvas> next) {
        drawing = next;
        return player.step().shot();
    }

    public static void expect(Shot shot, int x, int y, int color) {
        expect(shot, x, y, color, 2);
    }

    public static void expect(Shot shot, int x, int y, int color, int tolerance) {
        for (int shift = 8; shift < 32; shift += 8) {
            if (Math.abs((shot.pixel(x, y) >>> shift & 0xFF) - (color >>> shift & 0xFF)) > tolerance) {
                throw new AssertionError("pixel " + x + ", " + y + " is " + Integer.toHexString(shot.pixel(x, y))
                        + " and should be " + Integer.toHexString(color));
            }
        }
    }

    public static void expectAll(Shot shot, IntBinaryOperator color) {
        expectAll(shot, 2, color);
    }

    public static void expectAll(Shot shot, int tolerance, IntBinaryOperator color) {
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                expect(shot, x, y, color.applyAsInt(x, y), tolerance);
            }
        }
    }

    public static boolean within(int x, int y, int left, int top, int width, int height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    public static int grey(double level) {
        return (int) Math.round(255 * Math.max(0, Math.min(level, 1))) * 0x01010100 | 0xFF;
    }

    @Override
    public void close() {
        player.close();
    }
}
