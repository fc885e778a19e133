package dev.kiln.core.asset;

import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Assets that are released together, such as a level's. Assets are shared and counted, so one that another scope also
 * holds stays loaded. Open the next level's scope before closing the last, and what they share is never loaded twice.
 */
public final class Scope implements AutoCloseable {
    private final AssetStore store;
    private final @Nullable Asset<?> owner;
    private final boolean lazy;
    private final List<Asset<?>> held = new ArrayList<>();
    private final List<Runnable> cleanups = new ArrayList<>();
    private boolean closed;

    /**
     * @param owner the asset whose loader fills this scope, if any
     * @param lazy whether the owner is loading in the background, as all that it asks for then does
     */
    Scope(AssetStore store, @Nullable Asset<?> owner, boolean lazy) {
        this.store = store;
        this.owner = owner;
        this.lazy = lazy;
    }

    /**
     * Loads an asset, and all that it refers to, now.
     *
     * @throws dev.kiln.pack.PackException if no mounted pack has it, or it is of another kind or damaged
     */
    public <T> Asset<T> load(Key<T> key) {
        if (lazy) {
            return loadLater(key);
        }
        Asset<T> asset = hold(key);
        try {
            asset.finish();
        } catch (RuntimeException e) {
            release(asset);
            throw e;
        }
        return asset;
    }

    /** Loads an asset whose name is known only at run time. */
    public <T> Asset<T> load(Kind<T> kind, String name) {
        return load(kind.key(name));
    }

    /**
     * Starts loading an asset in the background. It is read on another thread and uploaded over the next frames, within
     * the {@linkplain AssetStore#uploadBudget budget}. Using the handle sooner is no error: that finishes it at once.
     */
    public <T> Asset<T> loadLater(Key<T> key) {
        Asset<T> asset = hold(key);
        store.enqueue(asset);
        return asset;
    }

    /** The kind of the asset called {@code name}, for a reference that may lead to one of several. */
    public String kindOf(String name) {
        return store.entry(name).kind();
    }

    /** Undoes one load of an asset through this scope. */
    public void release(Asset<?> asset) {
        store.requireOwnThread();
        int index = held.lastIndexOf(asset);
        if (index < 0) {
            throw new IllegalStateException(asset + " is released more often than it was loaded through this scope");
        }
        held.remove(index).releaseHold();
    }

    /** Adds an action to run when the scope closes, such as destroying a GPU object. The latest action runs first. */
    public void onClose(Runnable cleanup) {
        requireOpen();
        cleanups.add(cleanup);
    }

    /** Whether everything in the scope is {@linkplain Asset#isReady ready}. */
    public boolean isReady() {
        for (int i = 0; i < held.size(); i++) {
            if (!held.get(i).isReady()) {
                return false;
            }
        }
        return true;
    }

    /** How much of the scope is ready, from 0 to 1. Each asset counts the same. */
    public float progress() {
        float sum = 0;
        for (int i = 0; i < held.size(); i++) {
            sum += held.get(i).progress();
        }
        return held.isEmpty() ? 1 : sum / held.size();
    }

    /** Releases all that was loaded through this scope, even if a cleanup throws. Closing it again does nothing. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        store.requireOwnThread();
        closed = true;
        RuntimeException failure = null;
        while (!cleanups.isEmpty() || !held.isEmpty()) {
            try {
                if (cleanups.isEmpty()) {
                    held.remove(held.size() - 1).releaseHold();
                } else {
                    cleanups.remove(cleanups.size() - 1).run();
                }
            } catch (RuntimeException e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    void finish() {
        held.forEach(Asset::finish);
    }

    boolean reaches(Asset<?> asset) {
        return held.stream().anyMatch(each -> each.reaches(asset));
    }

    private <T> Asset<T> hold(Key<T> key) {
        requireOpen();
        Asset<T> asset = store.handle(key);
        if (owner != null && asset.reaches(owner)) {
            throw owner.entry().damaged("its reference to " + key + " leads back to itself");
        }
        asset.hold();
        held.add(asset);
        return asset;
    }

    private void requireOpen() {
        store.requireOwnThread();
        if (closed) {
            throw new IllegalStateException("this scope is closed; open another with assets.scope()");
        }
    }
}
