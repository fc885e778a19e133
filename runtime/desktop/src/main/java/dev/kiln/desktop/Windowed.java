package dev.kiln.desktop;

import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.internal.loop.Platform;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.desktop.audio.Mixers;
import dev.kiln.desktop.internal.choice.Backends;
import dev.kiln.desktop.internal.window.SdlEvents;
import dev.kiln.desktop.internal.window.SdlVideo;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.desktop.internal.window.WindowControls;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** The loop of a game in a window. */
final class Windowed {
    private static final int PAUSED_WAIT_MILLIS = 250;

    /** Drivers stop waiting for the display when a window is covered, and the loop would then take a whole core. */
    private static final long SHORTEST_FRAME_NANOS = 1_000_000;

    private Windowed() {}

    static void run(Launch launch, Setup setup, Unattended unattended) {
        SdlWindow window = new SdlWindow(launch.title(), launch.width(), launch.height(), launch.resizable());
        SdlVideo.acquireDisplay();
        try (Device device = Backends.open(window, launch.device());
                Runner game = new Runner(platform(launch, window, device), launch.updateRate());
                SdlEvents events = new SdlEvents(window, game)) {
            game.window().fullScreen(launch.fullScreen());
            game.start(launch.packs(), setup);
            window.show();
            loop(window, events, game, unattended);
            Path screenshot = unattended.screenshot();
            if (screenshot != null) {
                Screenshot.of(device).save(screenshot);
            }
        } finally {
            SdlVideo.release();
        }
    }

    private static Platform platform(Launch launch, SdlWindow window, Device device) {
        // A game lays itself out, and makes its targets, before its first frame.
        device.resizeScreen(window.pixelWidth(), window.pixelHeight());
        return new Platform(
                device,
                new WindowControls(window, device),
                () -> Mixers.open(launch.mixer()),
                launch.saveFolderOr(UserFolders.saves(launch.folderName())),
                UserFolders.cache(launch.folderName()));
    }

    private static void loop(SdlWindow window, SdlEvents events, Runner game, Unattended unattended) {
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
            LockSupport.parkNanos(now + SHORTEST_FRAME_NANOS - System.nanoTime());
        }
    }
}
