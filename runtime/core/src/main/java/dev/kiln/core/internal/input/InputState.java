package dev.kiln.core.internal.input;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Window;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Gamepad;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.Arrays;
import java.util.Objects;

/**
 * Collects a platform's events into the state that a game reads. The platform reports positions in the window's pixels,
 * and the game reads them in the canvas's units.
 */
public final class InputState implements Input {
    private static final int MOST_TOUCHES = 16;

    private final ButtonStates keys = new ButtonStates(KeyCode.values().length);
    private final ButtonStates mouse = new ButtonStates(MouseButton.values().length);
    private final GamepadState[] pads = new GamepadState[GAMEPADS];
    private final Totals[] totals = {new Totals(), new Totals()};
    private final Finger[] fingers = new Finger[MOST_TOUCHES];
    private final ButtonNames names = new ButtonNames();
    private final Canvas canvas;
    private final Window window;
    private final TextInputLease textInput;
    private RumbleOutput motors = (player, low, high, millis) -> {};
    private String composition = "";
    private int compositionCaret;
    private Phase phase = Phase.UPDATE;
    private int touches;
    private boolean firstFingerIsMouse;
    private float mouseX;
    private float mouseY;

    /** The input that has added up since the last update, or since the last frame. */
    private static final class Totals {
        final StringBuilder typed = new StringBuilder();
        final Keystrokes keystrokes = new Keystrokes();
        float mouseX;
        float mouseY;
        float wheelX;
        float wheelY;
    }

    private static final class Finger {
        long id;
        float x;
        float y;
    }

    public InputState(Canvas canvas, Window window) {
        this.canvas = canvas;
        this.window = window;
        textInput = new TextInputLease(window);
        Arrays.setAll(pads, player -> new GamepadState(this, player));
        Arrays.setAll(fingers, touch -> new Finger());
    }

    /** Sets how the gamepads' rumble reaches the platform. */
    public void rumbleWith(RumbleOutput platform) {
        motors = platform;
    }

    public TextInputLease textInput() {
        return textInput;
    }

    RumbleOutput motors() {
        return motors;
    }

    /**
     * Reports that a button went down or up. A key that goes down twice is repeating. A gamepad's button counts as the
     * first player's.
     */
    public void onButton(Button button, boolean down) {
        if (button instanceof KeyCode key) {
            keys.set(key.ordinal(), down);
            // While an input method is composing, the keys belong to it, and are not keystrokes.
            if (down && composition.isEmpty()) {
                for (Totals each : totals) {
                    each.keystrokes.add(key, names.letter(key), "", keys);
                }
            }
        } else if (button instanceof MouseButton click) {
            mouse.set(click.ordinal(), down);
        } else {
            onPadButton(0, (PadButton) button, down);
        }
    }

    /** Reports the character that the player's layout has on a key. Its letter case does not matter. */
    public void onKeyLabel(KeyCode key, int character) {
        names.label(key, character);
    }

    public void onPadButton(int player, PadButton button, boolean down) {
        pads[player].onButton(button, down);
    }

    public void onPadAxis(int player, PadAxis axis, float position) {
        pads[player].onAxis(axis, position);
    }

    public void onPadConnected(int player, boolean connected) {
        pads[player].onConnected(connected);
    }

    /** Reports that the mouse itself moved by this many pixels, whether or not the pointer did. */
    public void onMouseMovedBy(float pixelsX, float pixelsY) {
        for (Totals each : totals) {
            each.mouseX += pixelsX / window.density();
            each.mouseY += pixelsY / window.density();
        }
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

    /** Reports typed text, which ends any composition. */
    public void onText(String text) {
        onComposition("", 0);
        for (Totals each : totals) {
            each.typed.append(text);
            each.keystrokes.add(null, (char) 0, text, keys);
        }
    }

    /** @param caret in chars */
    public void onComposition(String text, int caret) {
        composition = text;
        compositionCaret = caret < 0 ? text.length() : Math.min(caret, text.length());
    }

    /**
     * Reports that a finger came down or moved. A finger that lands on an empty screen also acts as the mouse, with its
     * left button held.
     */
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

    public void begin(Phase next) {
        phase = next;
    }

    Phase phase() {
        return phase;
    }

    /** Clears the changes that the current phase has now seen. */
    public void end() {
        keys.seen(phase);
        mouse.seen(phase);
        for (GamepadState pad : pads) {
            pad.buttons.seen(phase);
        }
        Totals seen = totals[phase.ordinal()];
        seen.typed.setLength(0);
        seen.keystrokes.clear();
        seen.mouseX = 0;
        seen.mouseY = 0;
        seen.wheelX = 0;
        seen.wheelY = 0;
    }

    @Override
    public boolean down(Button button) {
        return any(button, (buttons, index, phase) -> buttons.down(index));
    }

    @Override
    public boolean pressed(Button button) {
        return any(button, ButtonStates::pressed);
    }

    @Override
    public boolean released(Button button) {
        return any(button, ButtonStates::released);
    }

    @Override
    public boolean repeated(KeyCode key) {
        return totals[phase.ordinal()].keystrokes.has(key);
    }

    @Override
    public void consume(Button button) {
        any(button, (buttons, index, phase) -> {
            buttons.forgetPress(index);
            return false;
        });
        if (button instanceof KeyCode key) {
            for (Totals each : totals) {
                each.keystrokes.remove(key);
            }
        }
    }

    @Override
    public String nameOf(Button button) {
        return names.of(button);
    }

    private interface Question {
        boolean ask(ButtonStates buttons, int index, Phase phase);
    }

    private boolean any(Button button, Question question) {
        int index = ((Enum<?>) button).ordinal();
        if (!(button instanceof PadButton)) {
            return question.ask(button instanceof KeyCode ? keys : mouse, index, phase);
        }
        for (GamepadState pad : pads) {
            if (question.ask(pad.buttons, index, phase)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public float axis(PadAxis axis) {
        float furthest = 0;
        for (GamepadState pad : pads) {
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
    public float mouseDeltaX() {
        return totals[phase.ordinal()].mouseX;
    }

    @Override
    public float mouseDeltaY() {
        return totals[phase.ordinal()].mouseY;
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
    public String composition() {
        return composition;
    }

    @Override
    public int compositionCaret() {
        return compositionCaret;
    }

    @Override
    public int keystrokeCount() {
        return totals[phase.ordinal()].keystrokes.count();
    }

    @Override
    public Keystroke keystroke(int index) {
        return totals[phase.ordinal()].keystrokes.get(index);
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
}
