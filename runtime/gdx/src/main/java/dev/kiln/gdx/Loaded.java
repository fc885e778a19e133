package dev.kiln.gdx;

import com.badlogic.gdx.utils.Disposable;

/** What keeps one of the game's objects in step with the entries that it was made from. */
interface Loaded extends Disposable {
    /** Catches up with the entries as they now are. If that throws, the object still draws. */
    void refresh();

    boolean isDisposed();
}
