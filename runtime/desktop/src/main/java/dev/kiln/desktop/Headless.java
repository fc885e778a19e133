package dev.kiln.desktop;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.internal.platform.VirtualWindow;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.pack.Pack;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A game with no window, on a real device, that moves only when it is stepped. Time is counted and not measured, so a run
 * is the same every time. Unless it is told otherwise, it saves into a temporary folder that goes when it is closed.
 *
 * <pre>{@code
 * try (Headless game = Desktop.headless(320, 180, Assets.pack(), MyGame::new)) {
 *     game.press(KeyCode.RIGHT).step(30).tap(KeyCode.SPACE).step(10);
 *     game.screenshot().save(Path.of("jump.png"));
 * }
 * }</pre>
 */
public final class Headless implements AutoCloseable {
    private static final long SECOND = 1_000_000_000;
    private static final int MIX_FRAMES = 1024;

    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "kiln-headless-" + UUID.randomUUID());
    private final float[] mix = new float[2 * MIX_FRAMES];
    private final VirtualWindow window;
    private final Runner runner;
    private final long stepNanos;
    private long unmixed;
    private boolean closed;

    Headless(List<Pack> packs, GameOptions options, @Nullable Path saveFolder, Setup setup) {
        stepNanos = (SECOND + options.updateRate() - 1) / options.updateRate();
        window = new VirtualWindow(options.width(), options.height());
        window.fullScreen(options.isFullScreen());
        Path saves = saveFolder == null ? folder.resolve("saves") : saveFolder;
        Platform platform = new HeadlessPlatform(window, saves, folder.resolve("cache"));
        try {
            runner = Runner.start(platform, packs, options, setup);
        } catch (RuntimeException | Error e) {
            delete(folder);
            throw e;
        }
    }

    /** The same {@link Game} that the setup was given. */
    public Game game() {
        return runner;
    }

    /** Runs one update and one frame. */
    public Headless step() {
        return frame(stepNanos);
    }

    /** Runs this many updates, each with its frame, or until the game quits. */
    public Headless step(int frames) {
        for (int frame = 0; frame < frames && !hasQuit(); frame++) {
            step();
        }
        return this;
    }

    /** Steps until a condition holds, but no more than {@code mostFrames} times, and says whether it holds. */
    public boolean stepUntil(BooleanSupplier condition, int mostFrames) {
        for (int frame = 0; frame < mostFrames && !hasQuit() && !condition.getAsBoolean(); frame++) {
            step();
        }
        return condition.getAsBoolean();
    }

    /** Runs one frame that comes this long after the last, with as many updates as that calls for. */
    public Headless frameAfter(double seconds) {
        return frame(Math.round(seconds * SECOND));
    }

    private Headless frame(long nanos) {
        if (!runner.isPaused()) {
            runner.frame(
                    nanos,
                    Math.round(window.width() * window.density()),
                    Math.round(window.height() * window.density()));
            playUnheard(nanos);
        }
        return this;
    }

    /**
     * Mixes and discards the frame's sound, so that sounds end in the game's time and a game which waits for one goes
     * on.
     */
    private void playUnheard(long nanos) {
        Mixer mixer = runner.openMixer();
        if (mixer != null) {
            for (unmixed += nanos * mixer.options().rate(); unmixed >= SECOND; ) {
                int frames = (int) Math.min(unmixed / SECOND, MIX_FRAMES);
                mixer.mix(mix, frames);
                unmixed -= frames * SECOND;
            }
        }
    }

    /** Holds a button down, or repeats a key that is held. A gamepad's is the first player's. */
    public Headless press(Button button) {
        runner.input().onButton(button, true);
        return this;
    }

    /** Lets a button go. */
    public Headless release(Button button) {
        runner.input().onButton(button, false);
        return this;
    }

    /** Holds a button down for one step. */
    public Headless tap(Button button) {
        return press(button).step().release(button);
    }

    /** Moves the pointer to a point of the window. */
    public Headless pointAt(float x, float y) {
        runner.input().onMouseMoved(x * window.density(), y * window.density());
        return this;
    }

    /** Moves the mouse itself and not the pointer, as in relative mode. */
    public Headless moveMouse(float x, float y) {
        runner.input().onMouseMovedBy(x * window.density(), y * window.density());
        return this;
    }

    /** Turns the wheel by this many notches. */
    public Headless scroll(float x, float y) {
        runner.input().onWheel(x, y);
        return this;
    }

    /** Types text. */
    public Headless type(String text) {
        runner.input().onText(text);
        return this;
    }

    /** Shows this text as an input method's composition, until more is composed or something is typed. */
    public Headless compose(String text) {
        runner.input().onComposition(text, text.length());
        return this;
    }

    /** Puts a finger on a point of the window, or moves it there. */
    public Headless touch(long finger, float x, float y) {
        runner.input().onTouch(finger, x * window.density(), y * window.density());
        return this;
    }

    /** Lifts a finger. */
    public Headless lift(long finger) {
        runner.input().onTouchEnded(finger);
        return this;
    }

    /** Presses or releases a button of a player's gamepad. */
    public Headless gamepad(int player, PadButton button, boolean down) {
        runner.input().onPadButton(player, button, down);
        return this;
    }

    /** Moves a stick or a trigger of a player's gamepad. */
    public Headless gamepad(int player, PadAxis axis, float position) {
        runner.input().onPadAxis(player, axis, position);
        return this;
    }

    /** Gives the window another size, with this many pixels to each unit, from the next frame on. */
    public Headless resize(int width, int height, float density) {
        window.resize(width, height, density);
        return this;
    }

    /** Minimises the window or restores it. Steps do nothing in between. */
    public Headless paused(boolean paused) {
        runner.paused(paused);
        return this;
    }

    /** Takes the device away, as a browser or a phone may. The next frame rebuilds it; see {@link Scene#deviceRestored}. */
    public Headless loseDevice() {
        runner.device().lose();
        return this;
    }

    /** Clicks the window's close button; see {@link Scene#mayClose}. */
    public Headless closeWindow() {
        runner.closeRequested();
        return this;
    }

    /** Whether the game has asked to end. */
    public boolean hasQuit() {
        return runner.isQuitting();
    }

    /** The latest frame. */
    public Screenshot screenshot() {
        return Screenshot.of(runner.device());
    }

    /** Ends the game and closes the device. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try {
                runner.close();
            } finally {
                delete(folder);
            }
        }
    }

    private static void delete(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            delete(child.toPath());
        }
        path.toFile().delete();
    }
}
