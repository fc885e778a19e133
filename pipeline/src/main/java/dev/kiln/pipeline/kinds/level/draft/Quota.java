package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;

/** How much more of something an asset may have. It is spent before memory is, since small files can ask for a lot. */
public final class Quota {
    private final String what;
    private final int limit;
    private long spent;

    public Quota(String what, int limit) {
        this.what = what;
        this.limit = limit;
    }

    /** Refuses {@code count} more if that passes the limit. */
    public void spend(long count, Location where) {
        spent += count;
        if (spent > limit) {
            throw new BakeException(
                    where, "this makes " + spent + " " + what + ", and one asset may have " + limit, "split the file");
        }
    }
}
