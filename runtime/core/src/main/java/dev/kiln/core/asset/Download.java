package dev.kiln.core.asset;

import dev.kiln.core.internal.packs.PackTransfer;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A named pack that {@link AssetStore#fetch} is getting. It is mounted before the first frame after it has arrived. */
public final class Download {
    private final PackTransfer transfer;
    private @Nullable Pack mounted;
    private @Nullable PackException failure;

    Download(PackTransfer transfer) {
        this.transfer = transfer;
    }

    /** How much has arrived, from 0 to 1. */
    public float progress() {
        return mounted != null ? 1 : transfer.progress();
    }

    /**
     * Whether the pack is mounted, so that its assets can be loaded.
     *
     * @throws PackException if it could not be had; fetch it again to retry
     */
    public boolean isReady() {
        if (failure != null) {
            throw failure;
        }
        return mounted != null;
    }

    /** The pack, once it is ready, for {@link AssetStore#unmount}. */
    public Pack pack() {
        if (!isReady() || mounted == null) {
            throw new IllegalStateException("the pack has not arrived; wait until isReady()");
        }
        return mounted;
    }

    /** Mounts the pack if it has just arrived, or notes the failure of its transfer. */
    void advance(Consumer<Pack> mount) {
        if (mounted != null || failure != null) {
            return;
        }
        failure = transfer.failure();
        Pack arrived = transfer.pack();
        if (arrived != null) {
            try {
                mount.accept(arrived);
                mounted = arrived;
            } catch (PackException e) {
                failure = e;
            }
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    boolean brought(Pack pack) {
        return mounted == pack;
    }
}
