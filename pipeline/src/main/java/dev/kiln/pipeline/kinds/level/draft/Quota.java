package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;

/**
 * Limits how many items of one sort an asset may have. It is charged before memory is allocated, since a small file can
 * ask for a lot.
 */
public final class Quota {
    private final String what;
    private final int limit;
    private long spent;

    public Quota(String what, int limit) {
        this.what = what;
        this.limit = limit;
    }

    /** Charges {@code count} items, and throws if that exceeds the limit. */
    public void spend(long count, Location where) {
        spent += count;
        if (spent > limit) {
            throw new BakeException(
                    where, "this makes " + spent + " " + what + ", and one asset may have " + limit, "split the file");
        }
    }
}
