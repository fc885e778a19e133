package dev.kiln.pipeline.engine.diff;

/**
 * One name that differs between two packs.
 *
 * @param kind the asset's kind in the newer pack, or in the older if it was removed
 * @param oldSize the payload's size before, or 0 if it was added
 * @param newSize the payload's size now, or 0 if it was removed
 */
public record Change(Type type, String name, String kind, int oldSize, int newSize) {
    /** What became of the name. */
    public enum Type {
        ADDED,
        CHANGED,
        REMOVED
    }
}
