package dev.kiln.desktop;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The settings by which a script can run any game. Each is a system property, or else an environment variable.
 *
 * @param frames how many frames to run, or 0 to run until the game ends
 */
record UnattendedRun(
        boolean headless, long frames, @Nullable Path screenshot) {
    private static final int DEFAULT_HEADLESS_FRAMES = 60;
    private static final long SECOND = 1_000_000_000;
    private static final long SCREENSHOT_INTERVAL = SECOND / 10;

    static UnattendedRun fromSystem() {
        String headless = setting("headless", "false").toLowerCase(Locale.ROOT);
        if (!headless.matches("|1|true|0|false")) {
            throw new IllegalArgumentException("kiln.headless is '" + headless + "'; give true or false");
        }
        boolean on = headless.matches("|1|true");
        String frames = setting("frames", on ? String.valueOf(DEFAULT_HEADLESS_FRAMES) : "0");
        if (!frames.matches("\\d{1,18}")) {
            throw new IllegalArgumentException("kiln.frames is '" + frames + "'; give a count, or 0 for no end");
        }
        String screenshot = setting("screenshot", "");
        return new UnattendedRun(on, Long.parseLong(frames), screenshot.isEmpty() ? null : Path.of(screenshot));
    }

    private static String setting(String name, String otherwise) {
        String variable = System.getenv("KILN_" + name.toUpperCase(Locale.ROOT));
        return System.getProperty("kiln." + name, variable == null || variable.isEmpty() ? otherwise : variable);
    }

    boolean isDoneAfter(long drawn) {
        return frames > 0 && drawn >= frames;
    }

    /**
     * Steps a headless game. A run with a frame count goes as fast as it can. An endless one keeps real time, and saves
     * its screenshot ten times a second.
     */
    void drive(Headless game, int framesPerSecond) {
        long lastScreenshot = System.nanoTime() - SCREENSHOT_INTERVAL;
        for (long drawn = 0; !isDoneAfter(drawn) && !game.hasQuit(); drawn++) {
            long start = System.nanoTime();
            game.step();
            if (frames == 0) {
                if (screenshot != null && start - lastScreenshot >= SCREENSHOT_INTERVAL) {
                    game.screenshot().save(screenshot);
                    lastScreenshot = start;
                }
                LockSupport.parkNanos(start + SECOND / framesPerSecond - System.nanoTime());
            }
        }
        if (screenshot != null) {
            game.screenshot().save(screenshot);
        }
    }
}
