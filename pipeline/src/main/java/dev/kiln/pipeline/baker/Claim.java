package dev.kiln.pipeline.baker;

/** What a baker makes of a file. A file that no baker claims becomes a raw asset. */
public enum Claim {
    /** The file is not this baker's. */
    NONE,
    /** The file is baked. */
    ASSET,
    /** The file is no asset itself: other files refer to it, as to an include, or an editor keeps it for itself. */
    SUPPORT
}
