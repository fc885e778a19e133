package dev.kiln.desktop;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Setup;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.desktop.internal.window.SdlEvents;
import dev.kiln.desktop.internal.window.SdlVideo;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.pack.Pack;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The loop of a game in a window. */
final class WindowLoop {
    private static final int PAUSED_WAIT_MILLIS = 250;

    /** Drivers stop waiting for the display when a window is covered, and the loop would then take a whole core. */
    private static final long SHORTEST_FRAME_NANOS = 1_000_000;

    private WindowLoop() {}

    static void run(
            List<Pack> packs, GameOptions options, @Nullable Path saveFolder, Setup setup, UnattendedRun unattended) {
        Preloader.start(options.device());
        SdlWindow window = new SdlWindow(options.title(), options.width(), options.height(), options.isResizable());
        String name = UserFolders.nameOf(options.id());
        Path saves = saveFolder == null ? UserFolders.saves(name) : saveFolder;
        WindowedPlatform platform =
                new WindowedPlatform(window, options.isFullScreen(), saves, UserFolders.cache(name));
        SdlVideo.acquireDisplay();
        try (Runner game = Runner.start(platform, packs, options, setup);
                SdlEvents events = new SdlEvents(window, game)) {
            window.show();
            loop(window, events, game, unattended);
            Path screenshot = unattended.screenshot();
            if (screenshot != null) {
                Screenshot.of(game.device()).save(screenshot);
            }
        } finally {
            SdlVideo.release();
        }
    }

    private static void loop(SdlWindow window, SdlEvents events, Runner game, UnattendedRun unattended) {
        long previous = System.nanoTime();
        while (!game.isQuitting() && !unattended.isDoneAfter(game.number())) {
            events.poll();
            if (window.pixelWidth() == 0 || window.pixelHeight() == 0) {
                events.await(PAUSED_WAIT_MILLIS);
                previous = System.nanoTime();
                continue;
            }
            long now = System.nanoTime();
            game.frame(now - previous, window.pixelWidth(), window.pixelHeight());
            previous = now;
            if (game.number() == 1) {
                events.openGamepads();
            }
            LockSupport.parkNanos(now + SHORTEST_FRAME_NANOS - System.nanoTime());
        }
    }
}
