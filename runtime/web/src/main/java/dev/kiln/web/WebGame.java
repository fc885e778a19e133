package dev.kiln.web;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.loop.Runner;
import dev.kiln.pack.Pack;
import dev.kiln.web.page.InputListener;
import dev.kiln.web.page.Page;
import dev.kiln.web.page.Screen;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Uint8Array;

/** Passes the page's calls to the game's runner. */
final class WebGame implements Page.Program {
    private static final double NANOS_IN_MILLI = 1e6;

    private final Page page;
    private final Screen screen;
    private final Supplier<Setup> setups;
    private final WebPacks host;
    private List<Pack> packs = List.of();
    private @Nullable Runner runner;

    WebGame(Page page, Supplier<Setup> setups) {
        this.page = page;
        this.setups = setups;
        screen = page.getScreen();
        host = new WebPacks(page);
    }

    @Override
    public void mainPack(String file, Uint8Array bytes) {
        packs = List.of(DownloadedPacks.add(file, bytes));
    }

    @Override
    public @Nullable InputListener start() {
        WebPlatform platform = null;
        try {
            Setup setup = setups.get();
            GameOptions options = setup.configure(GameOptions.defaults());
            platform = new WebPlatform(page, host, options);
            runner = Runner.start(platform, packs, options, setup);
            return new WebInput(runner.input(), page);
        } catch (RuntimeException | Error e) {
            if (e instanceof GpuException && platform != null && platform.lacksWebGl()) {
                page.stop(
                        "This browser cannot run the game",
                        "It needs WebGL. Turn on graphics acceleration in the browser's settings, or use another one.");
            }
            report(e);
            throw e;
        }
    }

    @Override
    public void frame(double millis) {
        Runner game = Objects.requireNonNull(runner);
        try {
            game.frame((long) (millis * NANOS_IN_MILLI), screen.getWidth(), screen.getHeight());
            if (game.isQuitting()) {
                game.close();
                page.stop("The game has ended", "");
            }
        } catch (RuntimeException | Error e) {
            report(e);
            throw e;
        }
    }

    @Override
    public void paused(boolean paused) {
        try {
            Objects.requireNonNull(runner).paused(paused);
        } catch (RuntimeException | Error e) {
            report(e);
            throw e;
        }
    }

    @Override
    public void edit(String file, @Nullable Uint8Array base, @Nullable Uint8Array edits) {
        host.edit(file, base, edits);
    }

    /**
     * Shows an exception on the page. This is done in Java, since a script cannot tell its class. The caller then
     * throws it again, so that its stack reaches the console.
     */
    private void report(Throwable uncaught) {
        StringBuilder text = new StringBuilder(uncaught.toString());
        for (Throwable cause = uncaught.getCause(); cause != null; cause = cause.getCause()) {
            text.append("\ncaused by ").append(cause);
        }
        page.stop("The game has stopped with an error", text.toString());
    }
}
