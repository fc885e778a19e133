package dev.kiln.core.asset;

/** A loader whose assets only refer to others, so that a lost device takes nothing from them. */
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
