package dev.kiln.web.gl;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.gl.binding.GlContext;
import dev.kiln.pack.Target;
import dev.kiln.web.page.Screen;
import org.teavm.jso.JSObject;

/** Opens devices on the page's canvas: gles30 on WebGL 2, and gles20 on WebGL 1. */
public final class WebGlDevices {
    private final Screen screen;
    private boolean asked;
    private boolean given;

    public WebGlDevices(Screen screen) {
        this.screen = screen;
    }

    /** Opens the first backend that the options allow and the browser has. */
    public CheckedDevice open(DeviceOptions options) {
        return BackendSelector.open(screen.getWidth(), screen.getHeight(), options, target -> backend(target, options));
    }

    /** Whether the browser was asked for a context and never gave one. */
    public boolean wereAllRefused() {
        return asked && !given;
    }

    private Backend backend(Target target, DeviceOptions options) {
        if (target != Target.GLES30 && target != Target.GLES20) {
            throw new GpuException("a browser has only gles30 and gles20");
        }
        int version = target == Target.GLES30 ? 2 : 1;
        JSObject context = screen.open(version);
        asked = true;
        if (context == null) {
            throw new GpuException("the browser gives no context of WebGL " + version);
        }
        given = true;
        return new GlBackend(new WebGl((RenderingContext) context), new CanvasContext(), target, options);
    }

    /**
     * The context of the page's canvas. It needs no swap or close, because the browser shows what was drawn when a
     * frame returns, and frees a context with its canvas.
     */
    private final class CanvasContext implements GlContext {
        @Override
        public int width() {
            return screen.getWidth();
        }

        @Override
        public int height() {
            return screen.getHeight();
        }

        @Override
        public boolean isLost() {
            return screen.isLost();
        }

        @Override
        public void vsync(boolean vsync) {}

        @Override
        public void swap() {}

        @Override
        public void close() {}
    }
}
