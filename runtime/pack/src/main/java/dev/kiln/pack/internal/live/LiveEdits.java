package dev.kiln.pack.internal.live;

import dev.kiln.pack.Pack;
import org.jspecify.annotations.Nullable;

/** Follows the side pack that {@code kiln watch} keeps: a patch with all that has changed since a pack was baked. */
public interface LiveEdits extends AutoCloseable {
    /** The assets as they now are: a pack, and the edits to it. */
    record State(Pack base, @Nullable Pack edits) {}

    /** What has changed since the last call, if anything. Called each frame, so it neither waits nor allocates. */
    @Nullable
    State poll();

    @Override
    void close();
}
