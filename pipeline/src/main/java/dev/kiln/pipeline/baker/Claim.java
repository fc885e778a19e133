package dev.kiln.pipeline.baker;

/** A baker's answer to whether it takes a file. A file that no baker claims becomes a raw asset. */
public enum Claim {
    /** The file is not this baker's. */
    NONE,
    /** The file is baked. */
    ASSET,
    /** The file is no asset itself: other files refer to it, as to an include, or an editor keeps it for itself. */
    SUPPORT
}
