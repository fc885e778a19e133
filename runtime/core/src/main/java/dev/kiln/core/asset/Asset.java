package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Key;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A handle on a loaded asset. Everyone who loads one name gets the same handle, and hot reload or a newly mounted pack
 * swaps what lies behind it. So keep the handle, and ask it for its view when you need that.
 *
 * @param <T> the view
 */
public final class Asset<T> implements Supplier<T> {
    private final AssetStore store;
    private final Key<T> key;
    private final @Nullable Loader<T> loader;
    private MountedEntry source;
    private @Nullable T view;
    private @Nullable Object prepared;
    private @Nullable Scope needs;
    private @Nullable RuntimeException failure;
    private @Nullable Entry refused;
    private int holders;
    private int version;

    Asset(AssetStore store, Key<T> key, @Nullable Loader<T> loader, MountedEntry source) {
        this.store = store;
        this.key = key;
        this.loader = loader;
        this.source = source;
    }

    /** The asset's name and kind. */
    public Key<T> key() {
        return key;
    }

    /** Returns the asset's current view. If it is still waiting to be read in the background, it is read now. */
    @Override
    public T get() {
        T present = view;
        if (present == null) {
            requireHeld();
            present = read(entry());
            view = present;
        }
        return present;
    }

    /** Returns what the kind's {@link Loader} made of the current view. If the loader has not run yet, it runs now. */
    public <P> P prepared(Class<P> type) {
        return type.cast(prepared());
    }

    /**
     * As {@link #prepared(Class)}, but without {@code Class.cast}, which is too slow in a browser to call for each
     * sprite.
     */
    @Internal
    public Object prepared() {
        Object present = prepared;
        return present != null ? present : prepare(false);
    }

    /**
     * Whether this, and all that it refers to, can be used without a wait.
     *
     * @throws RuntimeException whatever made its loading in the background fail
     */
    public boolean isReady() {
        if (failure != null) {
            throw failure;
        }
        return prepared != null && (needs == null || needs.isReady());
    }

    /** How many times the contents have been swapped. Compare it to know when to rebuild what you made from them. */
    public int version() {
        return version;
    }

    Entry entry() {
        return source.entry();
    }

    /** Reads a view of an entry. Any thread may call this. */
    T read(Entry from) {
        return store.views().read(from, key.kind());
    }

    /** Estimates how many bytes go to the GPU when this asset is prepared. */
    long uploadBytes() {
        return loader == null ? 0 : entry().size();
    }

    boolean isWaiting() {
        return holders > 0 && prepared == null && failure == null;
    }

    /** The share of this asset, and of what it refers to, that is ready. */
    float progress() {
        return isReady() ? 1 : prepared == null || needs == null ? 0 : needs.progress();
    }

    /** Accepts a view of the current entry that another thread has read, unless there is a view already. */
    void offer(T read) {
        if (view == null) {
            view = read;
        }
    }

    void fail(RuntimeException cause) {
        failure = cause;
    }

    /** Makes this and all that it refers to ready. */
    void finish() {
        if (prepared == null) {
            prepare(false);
        } else if (needs != null) {
            needs.finish();
        }
    }

    /** @param lazily whether what the loader asks for joins the queue instead of being loaded at once */
    Object prepare(boolean lazily) {
        store.requireOwnThread();
        boolean stages = view == null && holders > 0 && ViewReader.isDeflatedTexture(entry());
        T from = stages ? store.views().stage(entry(), key.kind()) : get();
        Object made = make(from, lazily);
        ViewReader.releaseUploaded(from, entry());
        view = from;
        prepared = made;
        failure = null;
        return made;
    }

    /**
     * Moves to the entry that the asset's name now leads to. The old contents are released only once the new ones are
     * ready, so a failure changes nothing, and assets that both refer to are not loaded twice. Contents that failed
     * once are not tried again.
     *
     * @return whether the contents were swapped
     */
    boolean follow(MountedEntry next) {
        if (holders == 0 || next.pack() == source.pack()) {
            refused = null;
            return false;
        }
        boolean triedBefore = refused != null && same(refused, next.entry());
        refused = next.entry();
        if (triedBefore) {
            return false;
        }
        T nextView = read(next.entry());
        boolean differs = view != null && !same(source.entry(), next.entry());
        if (prepared != null && (loader == null || differs && !loader.swapInPlace(this, nextView))) {
            prepared = make(nextView, false);
        }
        // The asset moves even if its bytes are equal, so that it no longer keeps the old side pack mapped.
        source = next;
        view = nextView;
        ViewReader.releaseUploaded(view, entry());
        refused = null;
        version += differs ? 1 : 0;
        if (failure != null) {
            failure = null;
            store.enqueue(this);
        }
        return differs;
    }

    /** Refills this asset's GPU objects after the device was lost. */
    void restore() {
        if (prepared != null && loader != null && !loader.restore(this)) {
            prepared = make(get(), false);
            version++;
        }
        ViewReader.releaseUploaded(view, entry());
    }

    private Object make(T from, boolean lazily) {
        if (loader == null) {
            return from;
        }
        Scope previous = needs;
        Scope scope = new Scope(store, this, lazily);
        needs = scope;
        Object made;
        try {
            made = loader.prepare(from, scope);
        } catch (RuntimeException e) {
            needs = previous;
            scope.close();
            throw e;
        }
        if (previous != null) {
            previous.close();
        }
        return made;
    }

    private static boolean same(Entry a, Entry b) {
        return a.kind().equals(b.kind())
                && a.kindVersion() == b.kindVersion()
                && a.size() == b.size()
                && a.bytes().equals(b.bytes());
    }

    /** Whether this is {@code other} or refers to it, however indirectly. */
    boolean reaches(Asset<?> other) {
        return this == other || needs != null && needs.reaches(other);
    }

    void hold() {
        holders++;
    }

    void releaseHold() {
        if (--holders == 0) {
            store.forget(this);
            view = null;
            prepared = null;
            if (needs != null) {
                needs.close();
            }
        }
    }

    private void requireHeld() {
        if (holders == 0) {
            throw new IllegalStateException(key + " was released, or its scope was closed; load it again");
        }
    }

    @Override
    public String toString() {
        return key.toString();
    }
}
