package dev.kiln.core.game;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.mixer.MixerOptions;
import org.jspecify.annotations.Nullable;

/** How a game is run, on every platform. Each call gives a changed copy; see {@link Setup#configure}. */
public final class GameOptions {
    private static final int LARGEST_SIDE = 16_384;
    private static final int SLOWEST_RATE = 4;
    private static final int FASTEST_RATE = 1000;

    private String title = "";
    private @Nullable String id;
    private int width = 1280;
    private int height = 720;
    private boolean resizable = true;
    private boolean fullScreen;
    private int updateRate = 60;
    private DeviceOptions device = DeviceOptions.defaults();
    private MixerOptions mixer = MixerOptions.defaults();

    private GameOptions() {}

    /** No title, a resizable window of 1280 x 720, and 60 updates a second. */
    public static GameOptions defaults() {
        return new GameOptions();
    }

    /** The text in the title bar or on the tab. */
    public GameOptions title(String title) {
        GameOptions copy = copy();
        copy.title = title;
        return copy;
    }

    /** Names the game's stored data. The default is the title, so set this before a title that may ever change. */
    public GameOptions id(String id) {
        GameOptions copy = copy();
        copy.id = id;
        return copy;
    }

    /**
     * Sets the window's size on the desktop, in the desktop's units. On a page or a phone, the game fills all the room
     * there is.
     */
    public GameOptions size(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
            throw new IllegalArgumentException(
                    "a window cannot be " + width + " x " + height + "; give sides from 1 to " + LARGEST_SIDE);
        }
        GameOptions copy = copy();
        copy.width = width;
        copy.height = height;
        return copy;
    }

    /** Whether the player can resize the window on the desktop. */
    public GameOptions resizable(boolean resizable) {
        GameOptions copy = copy();
        copy.resizable = resizable;
        return copy;
    }

    /** Whether the game starts out covering the display. */
    public GameOptions fullScreen(boolean fullScreen) {
        GameOptions copy = copy();
        copy.fullScreen = fullScreen;
        return copy;
    }

    /** The updates in a second, from 4 to 1,000. */
    public GameOptions updateRate(int perSecond) {
        if (perSecond < SLOWEST_RATE || perSecond > FASTEST_RATE) {
            throw new IllegalArgumentException(
                    "the update rate is " + perSecond + "; give " + SLOWEST_RATE + " to " + FASTEST_RATE + " a second");
        }
        GameOptions copy = copy();
        copy.updateRate = perSecond;
        return copy;
    }

    /** How the device is opened: the backend, vsync, samples and checks. */
    public GameOptions device(DeviceOptions options) {
        GameOptions copy = copy();
        copy.device = options;
        return copy;
    }

    /** How the mixer is opened. */
    public GameOptions mixer(MixerOptions options) {
        GameOptions copy = copy();
        copy.mixer = options;
        return copy;
    }

    /** The title. */
    public String title() {
        return title;
    }

    /** The name of the game's stored data. */
    public String id() {
        return id != null ? id : title;
    }

    /** The window's width on the desktop. */
    public int width() {
        return width;
    }

    /** The window's height on the desktop. */
    public int height() {
        return height;
    }

    /** Whether the player can resize the window. */
    public boolean isResizable() {
        return resizable;
    }

    /** Whether the game starts out covering the display. */
    public boolean isFullScreen() {
        return fullScreen;
    }

    /** The updates in a second. */
    public int updateRate() {
        return updateRate;
    }

    /** How the device is opened. */
    public DeviceOptions device() {
        return device;
    }

    /** How the mixer is opened. */
    public MixerOptions mixer() {
        return mixer;
    }

    private GameOptions copy() {
        GameOptions copy = new GameOptions();
        copy.title = title;
        copy.id = id;
        copy.width = width;
        copy.height = height;
        copy.resizable = resizable;
        copy.fullScreen = fullScreen;
        copy.updateRate = updateRate;
        copy.device = device;
        copy.mixer = mixer;
        return copy;
    }
}
