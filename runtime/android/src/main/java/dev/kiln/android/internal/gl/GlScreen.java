package dev.kiln.android.internal.gl;

import android.view.Surface;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.pack.Target;
import org.jspecify.annotations.Nullable;

/** Joins Android's surface to the EGL context. Either can be lost and come back without the other. */
public final class GlScreen {
    private @Nullable Surface surface;
    private @Nullable EglContext context;
    private int width = 1;
    private int height = 1;

    /** Opens the newest version of OpenGL ES that both the driver and the options have. */
    public CheckedDevice openDevice(DeviceOptions options) {
        return BackendSelector.open(width, height, options, target -> openBackend(target, options));
    }

    private Backend openBackend(Target target, DeviceOptions options) {
        if (!target.isEs()) {
            throw new GpuException("on Android, Kiln draws with OpenGL ES");
        }
        EglContext opened = new EglContext(target);
        try {
            Backend backend = new GlBackend(new Gles(), opened, target, options);
            context = opened;
            connect();
            return backend;
        } catch (RuntimeException e) {
            opened.close();
            throw e;
        }
    }

    /** Takes a new surface, or the old one with a new size. */
    public void show(Surface shown, int pixelWidth, int pixelHeight) {
        hide();
        if (pixelWidth > 0 && pixelHeight > 0) {
            surface = shown;
            width = pixelWidth;
            height = pixelHeight;
        }
    }

    /** Lets go of the surface. The size stays as it was, for a game that asks while it is paused. */
    public void hide() {
        surface = null;
        if (context != null) {
            context.detach();
        }
    }

    /**
     * Attaches the context to the surface, if they are apart. That may fail for a while, so it is tried in each frame.
     */
    public void connect() {
        if (context != null && surface != null) {
            context.attach(surface, width, height);
        }
    }

    public boolean isShown() {
        return surface != null;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
