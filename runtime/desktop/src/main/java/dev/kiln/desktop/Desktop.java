package dev.kiln.desktop;

import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Starts a game.
 *
 * <pre>{@code
 * Desktop.run("Hello", 1280, 720, Assets.pack(), game -> {
 *     var coin = game.assets().load(Assets.Sprites.COIN);
 *     return frame -> frame.canvas().draw(coin, 100, 100);
 * });
 * }</pre>
 *
 * For more than that, start from {@link #window}.
 */
public final class Desktop {
    private static final int LARGEST_SIDE = 16_384;
    private static final int SLOWEST_RATE = 4;
    private static final int FASTEST_RATE = 1000;

    private final String title;
    private final int width;
    private final int height;
    private final List<Pack> packs = new ArrayList<>();
    private boolean resizable = true;
    private boolean fullScreen;
    private int updateRate = 60;
    private DeviceOptions device = DeviceOptions.defaults();
    private MixerOptions mixer = MixerOptions.defaults();
    private String id;
    private @Nullable Path saveFolder;

    private Desktop(String title, int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
            throw new IllegalArgumentException(
                    "a window cannot be " + width + " x " + height + "; give sides from 1 to " + LARGEST_SIDE);
        }
        this.title = title;
        this.width = width;
        this.height = height;
        this.id = title;
    }

    /** Opens a window with one pack mounted, and runs a game in it until that ends. Call it from {@code main}. */
    public static void run(String title, int width, int height, Pack pack, Setup setup) {
        window(title, width, height).mount(pack).run(setup);
    }

    /** Starts a game with no window, for a test to step. */
    public static Headless headless(int width, int height, Pack pack, Setup setup) {
        return window("Headless", width, height).mount(pack).headless(setup);
    }

    /** Begins to describe a game whose window has this size, in the desktop's units. */
    public static Desktop window(String title, int width, int height) {
        return new Desktop(title, width, height);
    }

    /** Mounts a pack over those before it. Only backends that every pack has shaders for are tried. */
    public Desktop mount(Pack pack) {
        packs.add(pack);
        return this;
    }

    /** Whether the player can resize the window, as by default. */
    public Desktop resizable(boolean resizable) {
        this.resizable = resizable;
        return this;
    }

    /** Whether the window starts out covering the display. */
    public Desktop fullScreen(boolean fullScreen) {
        this.fullScreen = fullScreen;
        return this;
    }

    /** The updates in a second; 60 by default. */
    public Desktop updateRate(int perSecond) {
        if (perSecond < SLOWEST_RATE || perSecond > FASTEST_RATE) {
            throw new IllegalArgumentException(
                    "the update rate is " + perSecond + "; give " + SLOWEST_RATE + " to " + FASTEST_RATE + " a second");
        }
        updateRate = perSecond;
        return this;
    }

    /** How the device is opened: the backend, vsync, samples and checks. */
    public Desktop device(DeviceOptions options) {
        device = options;
        return this;
    }

    /** How the mixer is opened. */
    public Desktop mixer(MixerOptions options) {
        mixer = options;
        return this;
    }

    /** Names the game's folders. The default is the title, so set this before a title that is translated or changes. */
    public Desktop id(String id) {
        this.id = id;
        return this;
    }

    /** Keeps saves here, in place of the user's folder or a headless run's temporary one. */
    public Desktop saveFolder(Path folder) {
        saveFolder = folder;
        return this;
    }

    /**
     * Runs the game until it quits or its window is closed. The properties {@code kiln.headless}, {@code kiln.frames} and
     * {@code kiln.screenshot} turn that into an unattended run.
     *
     * <p>On macOS a window needs the process's first thread. Unless the JVM was started with {@code
     * -XstartOnFirstThread}, this starts the program again with that, waits for it, and exits.
     */
    public void run(Setup setup) {
        Unattended unattended = Unattended.fromSystem();
        if (unattended.headless()) {
            try (Headless game = headless(setup)) {
                unattended.drive(game, updateRate);
            }
        } else {
            FirstThread.ensure();
            Windowed.run(launch(), setup, unattended);
        }
    }

    /** Starts the game with no window and no sound device. It runs only as it is stepped. */
    public Headless headless(Setup setup) {
        return new Headless(launch(), setup);
    }

    private Launch launch() {
        Set<Target> targets = EnumSet.noneOf(Target.class);
        targets.addAll(device.targets());
        packs.stream().map(Pack::targets).filter(baked -> !baked.isEmpty()).forEach(targets::retainAll);
        return new Launch(
                title,
                width,
                height,
                List.copyOf(packs),
                resizable,
                fullScreen,
                updateRate,
                device.targets(targets),
                mixer,
                UserFolders.nameOf(id),
                saveFolder);
    }
}
