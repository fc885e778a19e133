package dev.kiln.core.internal.loop;

import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.internal.scenery.Scenery;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Level;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running game. {@link #frame} shows the order in which everything happens. */
public final class Runner implements Game, Frame, AutoCloseable {
    private final Platform platform;
    private final Device device;
    private final FixedStep step;
    private final AssetStore assets;
    private final Canvas canvas;
    private final InputState input;
    private Scene scene = frame -> {};
    private @Nullable Mixer mixer;
    private long frames;
    private boolean paused;
    private boolean silenced;
    private boolean quitting;

    public Runner(Platform platform, int updatesPerSecond) {
        this.platform = platform;
        device = platform.device();
        step = new FixedStep(updatesPerSecond);
        assets = new AssetStore(device);
        assets.register(Level.KIND, Scenery::new);
        ImageDesc screen = device.describe(device.screenImage());
        canvas = new Canvas(device, screen.width(), screen.height());
        canvas.resize(screen.width(), screen.height(), platform.window().density());
        input = new InputState(canvas);
    }

    public void start(List<Pack> packs, Setup setup) {
        packs.forEach(assets::mount);
        scene = setup.start(this);
    }

    /** Runs a frame that comes this long after the last, for a window of this many pixels. */
    public void frame(long nanos, int pixelWidth, int pixelHeight) {
        device.resizeScreen(pixelWidth, pixelHeight);
        canvas.resize(pixelWidth, pixelHeight, platform.window().density());
        assets.update();
        for (int updates = step.advance(nanos); updates > 0 && !quitting; updates--) {
            input.begin(Phase.UPDATE);
            scene.update(step.stepSeconds());
            input.end();
        }
        device.beginFrame();
        canvas.begin();
        input.begin(Phase.DRAW);
        scene.draw(this);
        input.end();
        canvas.end(device.screen());
        device.endFrame();
        if (mixer != null) {
            mixer.update();
        }
        frames++;
    }

    /** Tells the game that it has left or regained sight, and holds its sound meanwhile. */
    public void paused(boolean now) {
        if (now == paused) {
            return;
        }
        paused = now;
        if (now) {
            scene.pause();
        }
        // Sound that the game itself had paused stays so.
        if (mixer != null && now && !mixer.master().isPaused()) {
            mixer.master().pause();
            silenced = true;
        } else if (mixer != null && silenced) {
            mixer.master().resume();
            silenced = false;
        }
        if (!now) {
            scene.resume();
        }
    }

    public boolean isPaused() {
        return paused;
    }

    public boolean isQuitting() {
        return quitting;
    }

    /** The mixer, if the game has asked for it. */
    public @Nullable Mixer openMixer() {
        return mixer;
    }

    @Override
    public AssetStore assets() {
        return assets;
    }

    @Override
    public Canvas canvas() {
        return canvas;
    }

    @Override
    public InputState input() {
        return input;
    }

    @Override
    public Mixer mixer() {
        if (mixer == null) {
            mixer = platform.mixer().get();
        }
        return mixer;
    }

    @Override
    public Window window() {
        return platform.window();
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public Path saveFolder() {
        return made(platform.saveFolder());
    }

    @Override
    public Path cacheFolder() {
        return made(platform.cacheFolder());
    }

    private static Path made(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make the folder " + folder, e);
        }
    }

    @Override
    public void quit() {
        quitting = true;
    }

    @Override
    public long number() {
        return frames;
    }

    @Override
    public double time() {
        return step.playedSeconds();
    }

    @Override
    public float delta() {
        return step.frameSeconds();
    }

    @Override
    public float alpha() {
        return step.alpha();
    }

    @Override
    public void close() {
        try (assets;
                canvas) {
            scene.close();
        } finally {
            if (mixer != null) {
                mixer.close();
            }
        }
    }
}
