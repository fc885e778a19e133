package dev.kiln.web.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** The canvas. Its size is in pixels, and changes only between frames. */
public interface Screen extends JSObject {
    @JSProperty
    int getWidth();

    @JSProperty
    int getHeight();

    @JSProperty
    float getDensity();

    /** A context of WebGL 1 or 2 with its extensions turned on, or null if the browser has none to give now. */
    @Nullable
    JSObject open(int version);

    /** Whether the context has been lost since it was opened. */
    boolean isLost();

    boolean isFullScreen();

    void fullScreen(boolean on);

    boolean hasFocus();

    void title(String text);

    void pointer(boolean visible);

    void lockPointer(boolean on);

    void icon(int side, Int8Array rgba);
}
