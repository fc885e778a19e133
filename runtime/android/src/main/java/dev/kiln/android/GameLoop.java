package dev.kiln.android;

import android.content.Context;
import android.hardware.input.InputManager;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Message;
import android.os.Process;
import android.view.Choreographer;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Surface;
import dev.kiln.android.internal.gl.GlScreen;
import dev.kiln.android.internal.input.InputEvents;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Setup;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.pack.Pack;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Owns the game's thread. The main thread posts every event here, so the game sees only one thread, and a long load
 * does not stall the system. The game runs while its activity is resumed and has a surface, and this loop outlives
 * both.
 */
final class GameLoop {
    /** Android kills an app whose main thread does not answer for five seconds, so it never waits that long. */
    private static final long LONGEST_WAIT_MILLIS = 2000;

    private static final long NO_FRAME = Long.MIN_VALUE;

    final AndroidWindow window;

    private final HandlerThread thread = new HandlerThread("kiln-game", Process.THREAD_PRIORITY_DISPLAY);
    private final Choreographer.FrameCallback nextFrame = this::frame;
    private final GlScreen screen = new GlScreen();
    private final Handler handler;
    private final Context app;
    private final AndroidPlatform platform;
    private final Pack pack;
    private final Setup setup;

    // These belong to the game's thread.
    private @Nullable Playing playing;
    private boolean resumed;
    private boolean running;
    private boolean ended;
    private long lastFrame;

    private record Playing(Runner game, InputEvents events) {}

    GameLoop(Context app, Pack pack, Setup setup) {
        this.app = app;
        this.pack = pack;
        this.setup = setup;
        thread.start();
        handler = new Handler(thread.getLooper(), this::deliver);
        window = new AndroidWindow(app, screen);
        platform = new AndroidPlatform(app, handler, screen, window);
    }

    void resume() {
        change(() -> resumed = true);
    }

    /** Pauses the game and waits while it saves, since the process may be killed at any time afterwards. */
    void pause() {
        change(() -> resumed = false);
        await();
    }

    void show(Surface surface, int width, int height) {
        change(() -> screen.show(surface, width, height));
    }

    /** Waits until the game has let go of the surface. */
    void hide() {
        change(screen::hide);
        await();
    }

    /** Waits until the game has closed. */
    void end() {
        change(() -> ended = true);
        await();
        thread.quitSafely();
    }

    /** Posts an event to the game's thread. It must be a copy, because Android recycles the original. */
    void send(InputEvent event) {
        handler.obtainMessage(0, event).sendToTarget();
    }

    /** Reports input for which Android has no event. */
    void send(Consumer<InputEvents> report) {
        handler.post(() -> {
            if (playing != null && running) {
                report.accept(playing.events());
            }
        });
    }

    private boolean deliver(Message message) {
        InputEvents events = playing != null && running ? playing.events() : null;
        if (message.obj instanceof MotionEvent motion) {
            if (events != null) {
                events.motion(motion);
            }
            motion.recycle();
        } else if (events != null) {
            events.key((KeyEvent) message.obj);
        }
        return true;
    }

    private void change(Runnable change) {
        handler.post(() -> {
            change.run();
            settle();
        });
    }

    /**
     * Waits until the game's thread has handled all that was posted, or for two seconds at most. It is safe to stop
     * waiting: if the surface goes while the game is still busy, its frames merely fail to show.
     */
    private void await() {
        CountDownLatch done = new CountDownLatch(1);
        try {
            if (handler.post(done::countDown)) {
                done.await(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Starts, pauses, resumes or closes the game, as the state now calls for. */
    private void settle() {
        boolean wanted = resumed && screen.isShown() && !ended;
        if (wanted && playing == null) {
            playing = start();
        }
        if (playing == null) {
            return;
        }
        Playing now = playing;
        if (wanted != running) {
            running = wanted;
            Choreographer.getInstance().removeFrameCallback(nextFrame);
            if (running) {
                lastFrame = NO_FRAME;
                Choreographer.getInstance().postFrameCallback(nextFrame);
            } else {
                now.events().releaseAll();
            }
            // As on a desktop, a game that quits is closed without being paused first.
            if (!now.game().isQuitting()) {
                now.game().paused(!running);
            }
            platform.audible(running);
        }
        if (ended) {
            playing = null;
            now.events().close();
            now.game().close();
        }
    }

    private Playing start() {
        Runner game = Runner.start(platform, List.of(pack), setup.configure(GameOptions.defaults()), setup);
        InputManager devices = app.getSystemService(InputManager.class);
        return new Playing(game, new InputEvents(game.input(), window::isTyping, devices, handler));
    }

    /** @param nanos when the display began this refresh, which is steadier than the clock */
    private void frame(long nanos) {
        if (playing == null) {
            return;
        }
        Runner game = playing.game();
        Choreographer.getInstance().postFrameCallback(nextFrame);
        screen.connect();
        game.frame(lastFrame == NO_FRAME ? 0 : nanos - lastFrame, screen.width(), screen.height());
        lastFrame = nanos;
        if (game.isQuitting()) {
            ended = true;
            settle();
            window.close();
        }
    }
}
