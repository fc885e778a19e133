package dev.kiln.core.internal.packs;

import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import org.jspecify.annotations.Nullable;

/** A pack on its way. The host reports here from any thread, and the game's thread looks once a frame. */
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
