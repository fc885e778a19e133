package dev.kiln.core.asset;

/** Wraps a loader whose assets only refer to others, and so have nothing to refill after a lost device. */
record ReferringLoader<T>(Loader<T> loader) implements Loader<T> {
    @Override
    public Object prepare(T view, Scope scope) {
        return loader.prepare(view, scope);
    }

    @Override
    public boolean restore(Asset<T> asset) {
        return true;
    }
}
