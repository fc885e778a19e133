package dev.kiln.core.internal.packs;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import org.jspecify.annotations.Nullable;

/**
 * The state of a pack that is being fetched. The host updates it from any thread, and the game's thread reads it once a
 * frame.
 */
public final class PackTransfer {
    private volatile float progress;
    private volatile @Nullable Pack pack;
    private volatile @Nullable PackException failure;

    /** @param share how much has arrived, from 0 to 1 */
    public void advance(float share) {
        progress = share;
    }

    public void complete(Pack arrived) {
        pack = arrived;
    }

    public void fail(PackException cause) {
        failure = cause;
    }

    public float progress() {
        return progress;
    }

    public @Nullable Pack pack() {
        return pack;
    }

    public @Nullable PackException failure() {
        return failure;
    }
}
