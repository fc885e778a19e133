package dev.kiln.core.internal.loop;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.core.internal.input.Phase;
import dev.kiln.core.internal.level.PreparedLevel;
import dev.kiln.core.internal.platform.Platform;
import dev.kiln.core.mixer.AudioOutput;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.storage.Storage;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.texture.Picture;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A running game. Read {@link #frame} for the order in which everything happens. */
public final class Runner implements Game, Frame, AutoCloseable {
    /** How long to wait for a lost device. A driver that was reset is back within a few seconds. */
    private static final long LONGEST_LOSS_NANOS = 10_000_000_000L;

    private final Platform platform;
    private final GameOptions options;
    private final CheckedDevice device;
    private final FixedStep step;
    private final AssetStore assets;
    private final Canvas canvas;
    private final InputState input;
    private final WindowIcon icon = new WindowIcon();
    private Scene scene = frame -> {};
    private @Nullable Mixer mixer;
    private @Nullable Storage storage;
    private long frames;
    private long lostNanos;
    private boolean paused;
    private boolean silenced;
    private boolean quitting;

    private Runner(Platform platform, GameOptions options, CheckedDevice device) {
        this.platform = platform;
        this.options = options;
        this.device = device;
        step = new FixedStep(options.updateRate());
        assets = new AssetStore(device, platform.openPacks(), platform::openOpus);
        assets.register(Level.KIND, PreparedLevel.LOADER);
        ImageDesc screen = device.describe(device.screenImage());
        canvas = new Canvas(device, screen.width(), screen.height());
        canvas.resize(screen.width(), screen.height(), platform.window().density());
        input = new InputState(canvas, platform.window());
    }

    /**
     * Opens a device that all the packs have shaders for, mounts them and starts the game. A failure leaves nothing open.
     *
     * @param options what {@link Setup#configure} gave
     */
    public static Runner start(Platform platform, List<Pack> packs, GameOptions options, Setup setup) {
        CheckedDevice device = platform.openDevice(fittedTo(packs, options.device()));
        Runner runner = null;
        try {
            runner = new Runner(platform, options, device);
            packs.forEach(runner.assets::mount);
            runner.scene = setup.start(runner);
            return runner;
        } catch (RuntimeException | Error e) {
            // A test's failed assertion is an Error, and the next test on this thread needs the device closed.
            try {
                if (runner != null) {
                    runner.close();
                }
                device.close();
            } catch (RuntimeException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
    }

    private static DeviceOptions fittedTo(List<Pack> packs, DeviceOptions options) {
        Set<Target> targets = EnumSet.noneOf(Target.class);
        targets.addAll(options.targets());
        packs.stream().map(Pack::targets).filter(baked -> !baked.isEmpty()).forEach(targets::retainAll);
        return options.targets(targets);
    }

    /** Runs one frame, which comes {@code nanos} after the last, in a window of this many pixels. */
    public void frame(long nanos, int pixelWidth, int pixelHeight) {
        if (device.isLost() && !recover(nanos)) {
            return;
        }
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
        input.textInput().endFrame();
        icon.draw(canvas);
        canvas.end(device.screen());
        device.endFrame();
        icon.show(device, platform.window());
        if (mixer != null) {
            mixer.update();
        }
        frames++;
    }

    /** Tries to rebuild a lost device. Until that works the game stands still, since nobody can see it. */
    private boolean recover(long nanos) {
        try {
            device.restore();
        } catch (GpuException e) {
            lostNanos += Math.min(nanos, FixedStep.LONGEST_FRAME_NANOS);
            if (lostNanos < LONGEST_LOSS_NANOS) {
                return false;
            }
            throw new GpuException(
                    "the graphics device was lost and has not come back: " + e.getMessage() + "; start the game again",
                    e);
        }
        lostNanos = 0;
        assets.update();
        scene.deviceRestored();
        return true;
    }

    /** Tells the game that it has gone out of sight or come back, and pauses its sound in between. */
    public void paused(boolean now) {
        if (now == paused) {
            return;
        }
        paused = now;
        if (now) {
            scene.pause();
        }
        // If the game itself had paused its sound, that stays paused afterwards.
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

    /** Reports that the player has asked to close the window. The scene may refuse. */
    public void closeRequested() {
        quitting |= scene.mayClose();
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
            mixer = new Mixer(options.mixer(), platform::openOpus, Platform::printWarning);
            AudioOutput output = platform.openAudio();
            if (output != null) {
                mixer.connect(output);
            }
        }
        return mixer;
    }

    @Override
    public Window window() {
        return platform.window();
    }

    @Override
    public void icon(Asset<? extends Picture> picture) {
        icon.want(picture);
    }

    @Override
    public CheckedDevice device() {
        return device;
    }

    @Override
    public Storage storage() {
        if (storage == null) {
            storage = new Storage(platform.openStore());
        }
        return storage;
    }

    @Override
    public Path saveFolder() {
        return platform.saveFolder();
    }

    @Override
    public Path cacheFolder() {
        return platform.cacheFolder();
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
        try (device;
                assets;
                canvas) {
            scene.close();
        } finally {
            if (mixer != null) {
                mixer.close();
            }
        }
    }
}
