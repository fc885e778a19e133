package dev.kiln.android;

import android.app.Activity;
import android.graphics.PixelFormat;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.PointerIcon;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;
import dev.kiln.android.internal.input.InputEvents;
import dev.kiln.android.internal.input.KeyboardConnection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The view that shows the game in one activity. On the main thread, it passes its surface and its events to the loop.
 */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private final Activity activity;
    private @Nullable GameLoop loop;
    private boolean typing;

    GameView(Activity activity, GameLoop loop) {
        super(activity);
        this.activity = activity;
        this.loop = loop;
        getHolder().setFormat(PixelFormat.RGBX_8888);
        getHolder().addCallback(this);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
        setKeepScreenOn(true);
    }

    /**
     * Disconnects this view from the loop. An old activity's surface may be destroyed after the next activity has its
     * own, and that must not reach the game.
     */
    void leave() {
        surfaceDestroyed(getHolder());
        if (loop != null) {
            loop.window.shownIn(null);
            loop = null;
        }
    }

    /** Tells the window of the focus and the density, and applies what the game has asked of it. */
    void refresh() {
        if (loop != null) {
            loop.window.shownIn(this);
        }
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        refresh();
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // There is nothing to do until surfaceChanged gives the size.
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (loop != null) {
            loop.show(holder.getSurface(), width, height);
        }
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        if (loop != null) {
            loop.hide();
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        // As in a text field, a touch brings back a keyboard that the player has put away.
        if (typing && event.getActionMasked() == MotionEvent.ACTION_DOWN) {
            typing(true);
        }
        return onGenericMotionEvent(event);
    }

    @Override
    public boolean onGenericMotionEvent(MotionEvent event) {
        if (loop != null) {
            loop.send(MotionEvent.obtainNoHistory(event));
        }
        return true;
    }

    @Override
    public boolean onCapturedPointerEvent(MotionEvent event) {
        if (loop != null) {
            // The copy keeps the event's history, which holds a part of the distance moved.
            loop.send(MotionEvent.obtain(event));
        }
        return true;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (loop == null || !InputEvents.takes(event)) {
            return super.dispatchKeyEvent(event);
        }
        loop.send(new KeyEvent(event));
        return true;
    }

    /** Reports input for which Android has no event. */
    void send(Consumer<InputEvents> report) {
        if (loop != null) {
            loop.send(report);
        }
    }

    @Override
    public boolean onCheckIsTextEditor() {
        return typing;
    }

    @Override
    public @Nullable InputConnection onCreateInputConnection(EditorInfo field) {
        return typing ? new KeyboardConnection(this, field, this::send) : null;
    }

    void typing(boolean on) {
        InputMethodManager keyboard = activity.getSystemService(InputMethodManager.class);
        if (on != typing) {
            typing = on;
            keyboard.restartInput(this);
            if (!on) {
                keyboard.hideSoftInputFromWindow(getWindowToken(), 0);
            }
        }
        if (on) {
            requestFocus();
            keyboard.showSoftInput(this, 0);
        }
    }

    void pointer(boolean visible) {
        setPointerIcon(visible ? null : PointerIcon.getSystemIcon(activity, PointerIcon.TYPE_NULL));
    }

    void capturePointer(boolean on) {
        if (on && !hasPointerCapture()) {
            requestPointerCapture();
        } else if (!on && hasPointerCapture()) {
            releasePointerCapture();
        }
    }

    void fullScreen(boolean on) {
        SystemBars.hide(activity.getWindow(), on);
    }

    void finish() {
        activity.finish();
    }
}
