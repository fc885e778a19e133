package dev.kiln.desktop;

import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.mixer.MixerOptions;
import dev.kiln.pack.Pack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private final List<Pack> packs = new ArrayList<>();
    private GameOptions options;
    private @Nullable Path saveFolder;

    private Desktop(GameOptions options) {
        this.options = options;
    }

    /** Runs a game whose {@link Setup#configure} gives its title and size, as every other platform does. */
    public static void run(Pack pack, Setup setup) {
        // A title is required, because games with no name would share one folder of saves.
        if (setup.configure(GameOptions.defaults()).id().isEmpty()) {
            throw new IllegalArgumentException(
                    setup.getClass().getName() + " has no title; override configure, and return options.title(...)");
        }
        new Desktop(GameOptions.defaults()).mount(pack).run(setup);
    }

    /** Opens a window with one pack mounted, and runs a game in it until that ends. Call it from {@code main}. */
    public static void run(String title, int width, int height, Pack pack, Setup setup) {
        window(title, width, height).mount(pack).run(setup);
    }

    /** Starts a game with no window, for a test to step. It has this size, whatever size the game asks for. */
    public static Headless headless(int width, int height, Pack pack, Setup setup) {
        GameOptions configured = setup.configure(GameOptions.defaults().title("Headless"));
        return new Headless(List.of(pack), configured.size(width, height), null, setup);
    }

    /**
     * Begins to describe a game whose window has this size, in the desktop's units. {@link Setup#configure} can
     * override each choice.
     */
    public static Desktop window(String title, int width, int height) {
        return new Desktop(GameOptions.defaults().title(title).size(width, height));
    }

    /** Mounts a pack over those before it. Only backends that every pack has shaders for are tried. */
    public Desktop mount(Pack pack) {
        packs.add(pack);
        return this;
    }

    /** Whether the player can resize the window, as by default. */
    public Desktop resizable(boolean resizable) {
        options = options.resizable(resizable);
        return this;
    }

    /** Whether the window starts out covering the display. */
    public Desktop fullScreen(boolean fullScreen) {
        options = options.fullScreen(fullScreen);
        return this;
    }

    /** The updates in a second; 60 by default. */
    public Desktop updateRate(int perSecond) {
        options = options.updateRate(perSecond);
        return this;
    }

    /** How the device is opened: the backend, vsync, samples and checks. */
    public Desktop device(DeviceOptions device) {
        options = options.device(device);
        return this;
    }

    /** How the mixer is opened. */
    public Desktop mixer(MixerOptions mixer) {
        options = options.mixer(mixer);
        return this;
    }

    /** Names the game's folders. The default is the title, so set this before a title that is translated or changes. */
    public Desktop id(String id) {
        options = options.id(id);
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
        GameOptions configured = setup.configure(options);
        UnattendedRun unattended = UnattendedRun.fromSystem();
        if (unattended.headless()) {
            FirstThread.ensureIfMain();
            try (Headless game = new Headless(List.copyOf(packs), configured, saveFolder, setup)) {
                unattended.drive(game, configured.updateRate());
            }
        } else {
            FirstThread.ensure();
            WindowLoop.run(List.copyOf(packs), configured, saveFolder, setup, unattended);
        }
    }

    /** Starts the game with no window and no sound device. It runs only as it is stepped. */
    public Headless headless(Setup setup) {
        return new Headless(List.copyOf(packs), setup.configure(options), saveFolder, setup);
    }
}
