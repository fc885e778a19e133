package dev.kiln.core.testing;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.Button;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.pack.Pack;
import java.util.List;

/** Plays a game on the null platform, one frame at a time. */
public final class Player implements AutoCloseable {
    private static final long SECOND = 1_000_000_000;

    public final NullPlatform platform;
    public final Runner game;
    public final InputState input;
    private final long stepNanos;

    public Player(NullPlatform platform, GameOptions options, List<Pack> packs, Setup setup) {
        this.platform = platform;
        stepNanos = (SECOND + options.updateRate() - 1) / options.updateRate();
        game = Runner.start(platform, packs, options, setup);
        input = game.input();
    }

    /** Runs one update and one frame. */
    public Player step() {
        return frame(stepNanos);
    }

    public Player step(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            step();
        }
        return this;
    }

    public Player frameAfter(double seconds) {
        return frame(Math.round(seconds * SECOND));
    }

    private Player frame(long nanos) {
        float density = platform.window.density();
        game.frame(
                nanos, Math.round(platform.window.width() * density), Math.round(platform.window.height() * density));
        return this;
    }

    public Player press(Button button) {
        input.onButton(button, true);
        return this;
    }

    public Player release(Button button) {
        input.onButton(button, false);
        return this;
    }

    /** Holds a button down for one step. */
    public Player tap(Button button) {
        return press(button).step().release(button);
    }

    public Player pointAt(float pixelX, float pixelY) {
        input.onMouseMoved(pixelX, pixelY);
        return this;
    }

    public Player resize(int width, int height, float density) {
        platform.window.resize(width, height, density);
        return this;
    }

    /** The latest frame. */
    public Shot shot() {
        return Shot.of(game.device());
    }

    @Override
    public void close() {
        game.close();
    }
}
