package dev.kiln.android;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import dev.kiln.android.internal.gl.GlScreen;
import dev.kiln.core.game.Insets;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The window as the game's thread sees it. It remembers what the game asked for, because the view that carries out
 * those requests belongs to the main thread, and is replaced along with its activity.
 */
final class AndroidWindow implements Window {
    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final Context app;
    private final GlScreen screen;
    private @Nullable Device device;
    private @Nullable GameView view;
    private volatile float density = 1;
    private volatile boolean focused;
    private volatile boolean fullScreen = true;
    private volatile boolean pointer = true;
    private volatile boolean relative;
    private volatile boolean typing;
    private volatile boolean closed;

    AndroidWindow(Context app, GlScreen screen) {
        this.app = app;
        this.screen = screen;
    }

    void drawnBy(Device opened) {
        device = opened;
    }

    /** Called on the main thread when the view, its focus or its configuration has changed. */
    void shownIn(@Nullable GameView shown) {
        view = shown;
        focused = shown != null && shown.hasWindowFocus();
        if (shown != null) {
            density = shown.getResources().getDisplayMetrics().density;
            shown.fullScreen(fullScreen);
            shown.pointer(pointer);
            shown.capturePointer(relative);
            shown.typing(typing);
            if (closed) {
                shown.finish();
            }
        }
    }

    private void ask(Consumer<GameView> change) {
        mainThread.post(() -> {
            if (view != null) {
                change.accept(view);
            }
        });
    }

    boolean isTyping() {
        return typing;
    }

    /** Ends the activity. */
    void close() {
        closed = true;
        ask(GameView::finish);
    }

    @Override
    public int width() {
        return Math.round(screen.width() / density);
    }

    @Override
    public int height() {
        return Math.round(screen.height() / density);
    }

    @Override
    public float density() {
        return density;
    }

    @Override
    public boolean hasFocus() {
        return focused;
    }

    @Override
    public boolean isFullScreen() {
        return fullScreen;
    }

    @Override
    public void fullScreen(boolean on) {
        if (on != fullScreen) {
            fullScreen = on;
            ask(shown -> shown.fullScreen(on));
        }
    }

    @Override
    public void vsync(boolean on) {
        if (device != null) {
            device.vsync(on);
        }
    }

    @Override
    public void title(String title) {
        // Android shows the name in the manifest.
    }

    @Override
    public void pointer(boolean visible) {
        if (visible != pointer) {
            pointer = visible;
            ask(shown -> shown.pointer(visible));
        }
    }

    @Override
    public void relativeMouse(boolean on) {
        if (on != relative) {
            relative = on;
            ask(shown -> shown.capturePointer(on));
        }
    }

    @Override
    public void icon(int side, byte[] rgba) {
        // Android shows the icon in the manifest.
    }

    /** {@link SystemBars#keepClear} keeps the whole view out from under what covers the screen. */
    @Override
    public Insets safeArea() {
        return Insets.NONE;
    }

    @Override
    public void textCaret(float x, float y, float height) {
        // The screen keyboard shows its suggestions itself, and does not need the caret's position.
    }

    @Override
    public void textInput(boolean on) {
        if (on != typing) {
            typing = on;
            ask(shown -> shown.typing(on));
        }
    }

    @Override
    public String clipboard() {
        ClipData clip = app.getSystemService(ClipboardManager.class).getPrimaryClip();
        return clip == null || clip.getItemCount() == 0
                ? ""
                : clip.getItemAt(0).coerceToText(app).toString();
    }

    @Override
    public void clipboard(String text) {
        app.getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText("", text));
    }
}
