package dev.kiln.pipeline.engine;

import org.jspecify.annotations.Nullable;

/** How much saved state an attempt at a bake reuses. When a file turns out stale, the next attempt reuses less. */
enum CacheTrust {
    /** Reuses the last bake's state and the cache. */
    FULL,

    /**
     * As {@link #FULL}, for the retry after a source was saved during the bake, which says nothing against the cache.
     */
    FULL_AGAIN,

    /** Reuses only the cache's entries, and checks every byte of each. */
    CHECKED,

    NONE;

    /** Returns the level for the next attempt, or null if the bake should give up. */
    @Nullable
    CacheTrust after(boolean sourceChanged) {
        return switch (this) {
            case FULL -> sourceChanged ? FULL_AGAIN : CHECKED;
            case FULL_AGAIN -> CHECKED;
            case CHECKED -> NONE;
            case NONE -> null;
        };
    }

    boolean keepsResults() {
        return this == FULL || this == FULL_AGAIN;
    }
}
