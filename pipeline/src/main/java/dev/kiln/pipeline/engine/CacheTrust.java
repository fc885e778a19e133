package dev.kiln.pipeline.engine;

import org.jspecify.annotations.Nullable;

/** How far an attempt at a bake believes what was kept. When a file turns out stale, the next attempt believes less. */
enum CacheTrust {
    /** The last bake's state, and the cache. */
    FULL,

    /** The same, after a source was saved during the first attempt, which casts no doubt on them. */
    FULL_AGAIN,

    /** Only the cache's entries, each checked to its last byte. */
    CHECKED,

    NONE;

    /** The trust for the next attempt, or null if there is to be none. */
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
