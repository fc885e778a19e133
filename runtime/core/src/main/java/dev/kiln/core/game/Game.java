package dev.kiln.core.game;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.input.Input;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.storage.Storage;
import dev.kiln.pack.texture.Picture;
import java.nio.file.Path;

/**
 * The assets, canvas, input, sound and window of a running game. Each stays the same object until the game ends.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Game {
    /** The mounted packs and what is loaded from them. */
    AssetStore assets();

    /** The canvas, to set it up and to measure text. It draws only within a {@link Frame}. */
    Canvas canvas();

    /** The player's devices. */
    Input input();

    /** The mixer, which plays sounds. The audio device is opened when this is first called. */
    Mixer mixer();

    /** The window. */
    Window window();

    /**
     * Makes a sprite or a texture the icon of the window or the tab, after the next frame. Android keeps the app's own
     * icon.
     */
    void icon(Asset<? extends Picture> picture);

    /** The GPU, for drawing beyond the canvas. */
    Device device();

    /** The saves, settings and scores that are kept between runs. */
    Storage storage();

    /** This user's folder for the game's own files. It is made when first asked for. A browser has no folders. */
    Path saveFolder();

    /** This user's folder for what the game can make again. It is made when first asked for. */
    Path cacheFolder();

    /** Ends the game after this frame. */
    void quit();
}
