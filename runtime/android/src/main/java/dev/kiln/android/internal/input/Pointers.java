package dev.kiln.android.internal.input;

import static android.view.MotionEvent.*;

import android.view.InputDevice;
import android.view.MotionEvent;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.internal.input.InputState;

/** Reports touches and the mouse to the game. */
final class Pointers {
    /** Android's pointer ids are always below this number. */
    private static final int MOST_FINGERS = 32;

    private final InputState input;

    /**
     * The game's id for each of Android's pointer ids, or 0 if that finger is up. Android's own ids will not do,
     * because it gives the next finger the id of one that was just lifted.
     */
    private final long[] fingers = new long[MOST_FINGERS];

    private long lastFinger;
    private float mouseX = Float.NaN;
    private float mouseY;

    Pointers(InputState input) {
        this.input = input;
    }

    void touch(MotionEvent event) {
        int action = event.getActionMasked();
        int changed = event.getPointerId(event.getActionIndex());
        if (action == ACTION_DOWN || action == ACTION_CANCEL) {
            liftAll();
        }
        if (action == ACTION_DOWN || action == ACTION_POINTER_DOWN) {
            lift(changed);
            fingers[changed] = ++lastFinger;
        }
        for (int index = 0; index < event.getPointerCount(); index++) {
            int id = event.getPointerId(index);
            if (fingers[id] != 0) {
                input.onTouch(fingers[id], event.getX(index), event.getY(index));
            }
        }
        if (action == ACTION_UP || action == ACTION_POINTER_UP) {
            lift(changed);
        }
    }

    private void lift(int id) {
        if (fingers[id] != 0) {
            input.onTouchEnded(fingers[id]);
            fingers[id] = 0;
        }
    }

    private void liftAll() {
        for (int id = 0; id < fingers.length; id++) {
            lift(id);
        }
    }

    void mouse(MotionEvent event) {
        if (!Float.isNaN(mouseX)) {
            input.onMouseMovedBy(event.getX() - mouseX, event.getY() - mouseY);
        }
        mouseX = event.getX();
        mouseY = event.getY();
        input.onMouseMoved(mouseX, mouseY);
        buttonsAndWheel(event);
    }

    /** Reports a captured mouse, whose events hold distances in place of positions. */
    void capturedMouse(MotionEvent event) {
        for (int sample = 0; sample < event.getHistorySize(); sample++) {
            input.onMouseMovedBy(event.getHistoricalX(sample), event.getHistoricalY(sample));
        }
        input.onMouseMovedBy(event.getX(), event.getY());
        buttonsAndWheel(event);
    }

    private void buttonsAndWheel(MotionEvent event) {
        int action = event.getActionMasked();
        // A tap on a touchpad comes with no button.
        boolean tap = event.isFromSource(InputDevice.SOURCE_MOUSE)
                && event.getButtonState() == 0
                && (action == ACTION_DOWN || action == ACTION_MOVE);
        buttons(tap ? BUTTON_PRIMARY : event.getButtonState());
        if (action == ACTION_SCROLL) {
            input.onWheel(event.getAxisValue(AXIS_HSCROLL), event.getAxisValue(AXIS_VSCROLL));
        }
    }

    private void buttons(int held) {
        input.onButton(MouseButton.LEFT, (held & BUTTON_PRIMARY) != 0);
        input.onButton(MouseButton.RIGHT, (held & BUTTON_SECONDARY) != 0);
        input.onButton(MouseButton.MIDDLE, (held & BUTTON_TERTIARY) != 0);
        input.onButton(MouseButton.BACK, (held & BUTTON_BACK) != 0);
        input.onButton(MouseButton.FORWARD, (held & BUTTON_FORWARD) != 0);
    }

    void releaseAll() {
        liftAll();
        buttons(0);
    }
}
