package dev.kiln.core.internal.packs;

import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.live.LiveEdits;
import org.jspecify.annotations.Nullable;

/** Fetches a game's packs, and runs the work of reading them. Every call comes on the game's thread. */
public interface PackHost extends AutoCloseable {
    /**
     * Starts to get a pack that was shipped with the game.
     *
     * @param file the pack's file name, such as {@code music.kpak}
     * @param main the game's first pack, beside which it lies, if one is mounted
     */
    PackTransfer fetch(String file, @Nullable Pack main);

    /** Runs a task that may wait for the disk. Tasks run in order. A host with no other thread may run it at once. */
    void inBackground(Runnable task);

    /**
     * The edits that {@code kiln watch} makes to a pack, or null if there can be none.
     *
     * @param main whether this is the game's first pack
     */
    @Nullable
    LiveEdits follow(Pack pack, boolean main);

    /** Drops the tasks that have not begun. */
    @Override
    void close();
}
