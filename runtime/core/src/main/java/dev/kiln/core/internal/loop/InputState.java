package dev.kiln.core.internal.loop;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Gamepad;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.Arrays;
import java.util.Objects;

/** Events in, state out. A platform reports positions in the window's pixels, and the game reads canvas units. */
public final class InputState implements Input {
    private static final int MOST_TOUCHES = 16;

    /** Worn sticks rest this far from their centre. */
    private static final float DEAD_ZONE = 0.15f;

    private final Buttons keys = new Buttons(KeyCode.values().length);
    private final Buttons mouse = new Buttons(MouseButton.values().length);
    private final Pad[] pads = new Pad[GAMEPADS];
    private final Totals[] totals = {new Totals(), new Totals()};
    private final Finger[] fingers = new Finger[MOST_TOUCHES];
    private final Canvas canvas;
    private Phase phase = Phase.UPDATE;
    private int touches;
    private boolean firstFingerIsMouse;
    private float mouseX;
    private float mouseY;

    /** What adds up between two updates, or two frames. */
    private static final class Totals {
        final StringBuilder typed = new StringBuilder();
        float wheelX;
        float wheelY;
    }

    private static final class Finger {
        long id;
        float x;
        float y;
    }

    InputState(Canvas canvas) {
        this.canvas = canvas;
        Arrays.setAll(pads, player -> new Pad());
        Arrays.setAll(fingers, touch -> new Finger());
    }

    /** A button went down or up. A gamepad's is taken to be the first player's. */
    public void onButton(Button button, boolean down) {
        if (button instanceof KeyCode key) {
            keys.set(key.ordinal(), down);
        } else if (button instanceof MouseButton click) {
            mouse.set(click.ordinal(), down);
        } else {
            onPadButton(0, (PadButton) button, down);
        }
    }

    public void onPadButton(int player, PadButton button, boolean down) {
        pads[player].connected = true;
        pads[player].buttons.set(button.ordinal(), down);
    }

    public void onPadAxis(int player, PadAxis axis, float position) {
        pads[player].connected = true;
        pads[player].axes[axis.ordinal()] = Math.max(-1, Math.min(position, 1));
    }

    public void onPadConnected(int player, boolean connected) {
        pads[player].connected = connected;
        pads[player].buttons.releaseAll();
        Arrays.fill(pads[player].axes, 0);
    }

    public void onMouseMoved(float pixelX, float pixelY) {
        mouseX = pixelX;
        mouseY = pixelY;
    }

    public void onWheel(float x, float y) {
        for (Totals each : totals) {
            each.wheelX += x;
            each.wheelY += y;
        }
    }

    public void onText(String text) {
        for (Totals each : totals) {
            each.typed.append(text);
        }
    }

    /** A finger came down or moved. One that lands on an empty screen is also the mouse, with its left button held. */
    public void onTouch(long id, float pixelX, float pixelY) {
        int touch = indexOf(id);
        if (touches == 0) {
            firstFingerIsMouse = true;
            onButton(MouseButton.LEFT, true);
        }
        if (touch == 0 && firstFingerIsMouse) {
            onMouseMoved(pixelX, pixelY);
        }
        if (touch < MOST_TOUCHES) {
            touches = Math.max(touches, touch + 1);
            fingers[touch].id = id;
            fingers[touch].x = pixelX;
            fingers[touch].y = pixelY;
        }
    }

    public void onTouchEnded(long id) {
        int touch = indexOf(id);
        if (touch == 0 && firstFingerIsMouse) {
            firstFingerIsMouse = false;
            onButton(MouseButton.LEFT, false);
        }
        if (touch < touches) {
            Finger spare = fingers[touch];
            System.arraycopy(fingers, touch + 1, fingers, touch, --touches - touch);
            fingers[touches] = spare;
        }
    }

    private int indexOf(long id) {
        int touch = 0;
        while (touch < touches && fingers[touch].id != id) {
            touch++;
        }
        return touch;
    }

    void begin(Phase next) {
        phase = next;
    }

    /** The present phase has seen its news. */
    void end() {
        keys.seen(phase);
        mouse.seen(phase);
        for (Pad pad : pads) {
            pad.buttons.seen(phase);
        }
        Totals seen = totals[phase.ordinal()];
        seen.typed.setLength(0);
        seen.wheelX = 0;
        seen.wheelY = 0;
    }

    @Override
    public boolean down(Button button) {
        return any(button, (buttons, index, phase) -> buttons.down(index));
    }

    @Override
    public boolean pressed(Button button) {
        return any(button, Buttons::pressed);
    }

    @Override
    public boolean released(Button button) {
        return any(button, Buttons::released);
    }

    private interface Question {
        boolean ask(Buttons buttons, int index, Phase phase);
    }

    private boolean any(Button button, Question question) {
        int index = ((Enum<?>) button).ordinal();
        if (!(button instanceof PadButton)) {
            return question.ask(button instanceof KeyCode ? keys : mouse, index, phase);
        }
        for (Pad pad : pads) {
            if (question.ask(pad.buttons, index, phase)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public float axis(PadAxis axis) {
        float furthest = 0;
        for (Pad pad : pads) {
            float position = pad.axis(axis);
            furthest = Math.abs(position) > Math.abs(furthest) ? position : furthest;
        }
        return furthest;
    }

    @Override
    public Gamepad gamepad(int player) {
        return pads[Objects.checkIndex(player, GAMEPADS)];
    }

    @Override
    public float mouseX() {
        return canvas.fromPixelX(mouseX);
    }

    @Override
    public float mouseY() {
        return canvas.fromPixelY(mouseY);
    }

    @Override
    public float wheelX() {
        return totals[phase.ordinal()].wheelX;
    }

    @Override
    public float wheelY() {
        return totals[phase.ordinal()].wheelY;
    }

    @Override
    public CharSequence typed() {
        return totals[phase.ordinal()].typed;
    }

    @Override
    public int touchCount() {
        return touches;
    }

    @Override
    public long touchId(int touch) {
        return fingers[Objects.checkIndex(touch, touches)].id;
    }

    @Override
    public float touchX(int touch) {
        return canvas.fromPixelX(fingers[Objects.checkIndex(touch, touches)].x);
    }

    @Override
    public float touchY(int touch) {
        return canvas.fromPixelY(fingers[Objects.checkIndex(touch, touches)].y);
    }

    private final class Pad implements Gamepad {
        final Buttons buttons = new Buttons(PadButton.values().length);
        final float[] axes = new float[PadAxis.values().length];
        boolean connected;

        @Override
        public boolean isConnected() {
            return connected;
        }

        @Override
        public boolean down(PadButton button) {
            return buttons.down(button.ordinal());
        }

        @Override
        public boolean pressed(PadButton button) {
            return buttons.pressed(button.ordinal(), phase);
        }

        @Override
        public boolean released(PadButton button) {
            return buttons.released(button.ordinal(), phase);
        }

        /** The dead zone is round, so that a stick held near an axis does not snap to it. */
        @Override
        public float axis(PadAxis axis) {
            float along = axes[axis.ordinal()];
            if (axis == PadAxis.LEFT_TRIGGER || axis == PadAxis.RIGHT_TRIGGER) {
                return along;
            }
            float across = axes[axis.ordinal() ^ 1];
            float length = (float) Math.sqrt(along * along + across * across);
            return length <= DEAD_ZONE ? 0 : along / length * (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
        }
    }
}
