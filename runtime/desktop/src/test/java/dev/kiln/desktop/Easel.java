package dev.kiln.desktop;

import static org.junit.jupiter.api.Assertions.fail;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.testing.Needs;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** A headless game that draws whatever a test hands it, on a checked device. */
final class Easel implements AutoCloseable {
    static final int SIDE = 64;
    static final int RED = 0xFF0000FF;
    static final int GREEN = 0x00FF00FF;
    static final int BLUE = 0x0000FFFF;

    final Headless headless;
    final AssetStore assets;
    final Canvas canvas;
    private Consumer<Canvas> drawing = canvas -> {};

    Easel(Pack pack) {
        this(pack, DeviceOptions.defaults());
    }

    Easel(Pack pack, DeviceOptions options) {
        Desktop desktop = Desktop.window("Easel", SIDE, SIDE).mount(pack).device(options.debug(true));
        headless = start(desktop, game -> frame -> drawing.accept(frame.canvas()));
        assets = headless.game().assets();
        canvas = headless.game().canvas();
    }

    static Headless start(Desktop desktop, Setup setup) {
        try {
            return desktop.headless(setup);
        } catch (GpuException e) {
            return Needs.missing("a graphics driver: " + e.getMessage());
        }
    }

    void reset() {
        drawing = canvas -> {};
        canvas.fillWindow();
        canvas.background(Colors.BLACK);
        headless.resize(SIDE, SIDE, 1);
    }

    Asset<Texture> texture(String name) {
        return assets.load(Texture.KIND, name);
    }

    Asset<Sprite> sprite(String name) {
        return assets.load(Sprite.KIND, name);
    }

    Screenshot draw(Consumer<Canvas> next) {
        drawing = next;
        return headless.step().screenshot();
    }

    static void expect(Screenshot shot, int x, int y, int color) {
        expect(shot, x, y, color, 2);
    }

    static void expect(Screenshot shot, int x, int y, int color, int tolerance) {
        for (int shift = 8; shift < 32; shift += 8) {
            if (Math.abs((shot.pixel(x, y) >>> shift & 0xFF) - (color >>> shift & 0xFF)) > tolerance) {
                fail(String.format("pixel (%d, %d) is %08X and should be %08X", x, y, shot.pixel(x, y), color));
            }
        }
    }

    static void expectAll(Screenshot shot, IntBinaryOperator color) {
        for (int y = 0; y < shot.height(); y++) {
            for (int x = 0; x < shot.width(); x++) {
                expect(shot, x, y, color.applyAsInt(x, y));
            }
        }
    }

    static boolean within(int x, int y, int left, int top, int width, int height) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    static int grey(double level) {
        return (int) Math.round(255 * Math.max(0, Math.min(level, 1))) * 0x01010100 | 0xFF;
    }

    @Override
    public void close() {
        headless.close();
    }
}
