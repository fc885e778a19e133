package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.NullBackend;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds a device's backend, and replaces it when the GPU is lost. From the loss until {@link #restore} succeeds, a
 * {@link NullBackend} takes all calls, so the game's frame runs to its end and draws nothing.
 */
final class LossRecovery {
    private final Supplier<Backend> opener;
    private final Consumer<Backend> mover;
    private Backend backend;

    /** A lost backend may own the window, which the game can use until its frame ends, so it is closed later. */
    private @Nullable Backend unclosed;

    private @Nullable Boolean vsync;
    private boolean standingIn;
    private long restores;

    /**
     * @param opener opens a backend of the same kind as {@code first}
     * @param mover moves all of the device's resources and commands to another backend
     */
    LossRecovery(Backend first, Supplier<Backend> opener, Consumer<Backend> mover) {
        this.backend = first;
        this.opener = opener;
        this.mover = mover;
    }

    Backend backend() {
        return backend;
    }

    long restores() {
        return restores;
    }

    boolean isLost() {
        return standingIn || backend.isLost();
    }

    /** Sets vsync on this backend and on every later one. */
    void vsync(boolean on) {
        vsync = on;
        backend.vsync(on);
    }

    void lose() {
        if (!standingIn) {
            standingIn = true;
            unclosed = backend;
            moveTo(new NullBackend(backend.profile()));
        }
    }

    void restore() {
        lose();
        closeLost();
        Backend next = opener.get();
        standingIn = false;
        try {
            moveTo(next);
            if (vsync != null) {
                next.vsync(vsync);
            }
        } catch (RuntimeException e) {
            lose();
            throw e;
        }
        restores++;
    }

    private void moveTo(Backend next) {
        backend = next;
        mover.accept(next);
    }

    void closeLost() {
        Backend lost = unclosed;
        unclosed = null;
        if (lost != null) {
            lost.close();
        }
    }

    /** Gives up the backend if its loss caused the failure. Any other failure is thrown again. */
    void survive(GpuException failure) {
        if (!backend.isLost()) {
            throw failure;
        }
        lose();
    }

    /** Makes a call, and makes it again on the null backend if the GPU is lost during it. */
    <T> T retrying(Supplier<T> call) {
        try {
            return call.get();
        } catch (GpuException e) {
            survive(e);
            return call.get();
        }
    }

    void retrying(Runnable call) {
        try {
            call.run();
        } catch (GpuException e) {
            survive(e);
            call.run();
        }
    }
}
