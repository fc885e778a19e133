package dev.kiln.web;

import static dev.kiln.core.input.PadButton.*;

import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.input.GamepadSlots;
import dev.kiln.core.internal.input.InputState;
import dev.kiln.web.page.InputListener;
import dev.kiln.web.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the browser's names and numbers into Kiln's. */
final class WebInput implements InputListener {
    /** The values of {@code KeyboardEvent.code}, in the order of {@link KeyCode}. */
    private static final List<String> CODES = List.of("""
            KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU \
            KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Enter Escape \
            Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash Semicolon Quote Backquote Comma \
            Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert Home \
            PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply \
            NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
            Numpad9 Numpad0 NumpadDecimal IntlBackslash ContextMenu ControlLeft ShiftLeft AltLeft MetaLeft \
            ControlRight ShiftRight AltRight MetaRight""".split(" "));

    private static final KeyCode[] KEYS = KeyCode.values();
    private static final PadAxis[] AXES = PadAxis.values();

    /** The mouse's buttons, in the order of their bits in {@code MouseEvent.buttons}. */
    private static final List<MouseButton> MOUSE_BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.BACK, MouseButton.FORWARD);

    /** The buttons of the browser's standard mapping. The two nulls are the triggers, which it counts as buttons. */
    private static final @Nullable PadButton[] PAD_BUTTONS = {
        SOUTH,
        EAST,
        WEST,
        NORTH,
        LEFT_SHOULDER,
        RIGHT_SHOULDER,
        null,
        null,
        BACK,
        START,
        LEFT_STICK,
        RIGHT_STICK,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        GUIDE
    };

    private static final int LEFT_TRIGGER = 6;
    private static final int STICK_AXES = 4;

    private final InputState input;
    private final GamepadSlots slots;
    private int heldButtons;

    WebInput(InputState input, Page page) {
        this.input = input;
        slots = new GamepadSlots(input);
        input.rumbleWith((player, low, high, millis) -> page.rumble(slots.deviceOf(player), low, high, millis));
    }

    @Override
    public void key(String code, boolean down) {
        int place = CODES.indexOf(code);
        if (place >= 0) {
            input.onButton(KEYS[place], down);
        }
    }

    @Override
    public void keyLabel(String code, int character) {
        int place = CODES.indexOf(code);
        if (place >= 0) {
            input.onKeyLabel(KEYS[place], character);
        }
    }

    @Override
    public void composition(String text, int caret) {
        input.onComposition(text, caret);
    }

    @Override
    public void mouseMovedBy(float x, float y) {
        input.onMouseMovedBy(x, y);
    }

    @Override
    public void text(String typed) {
        input.onText(typed);
    }

    @Override
    public void mouse(float x, float y, int buttons) {
        input.onMouseMoved(x, y);
        for (int bit = 0; bit < MOUSE_BUTTONS.size(); bit++) {
            if (((buttons ^ heldButtons) >> bit & 1) != 0) {
                input.onButton(MOUSE_BUTTONS.get(bit), (buttons >> bit & 1) != 0);
            }
        }
        heldButtons = buttons;
    }

    @Override
    public void wheel(float x, float y) {
        input.onWheel(x, y);
    }

    @Override
    public void touch(int id, float x, float y, boolean down) {
        if (down) {
            input.onTouch(id, x, y);
        } else {
            input.onTouchEnded(id);
        }
    }

    @Override
    public void padConnected(int pad, boolean connected) {
        if (connected) {
            slots.connect(pad);
        } else {
            slots.disconnect(pad);
        }
    }

    @Override
    public void padButton(int pad, int button, float position) {
        int player = slots.playerOf(pad);
        if (player == GamepadSlots.NO_PLAYER || button >= PAD_BUTTONS.length) {
            return;
        }
        PadButton named = PAD_BUTTONS[button];
        if (named != null) {
            input.onPadButton(player, named, position > 0.5f);
        } else {
            input.onPadAxis(player, button == LEFT_TRIGGER ? PadAxis.LEFT_TRIGGER : PadAxis.RIGHT_TRIGGER, position);
        }
    }

    @Override
    public void padAxis(int pad, int axis, float position) {
        int player = slots.playerOf(pad);
        if (player != GamepadSlots.NO_PLAYER && axis < STICK_AXES) {
            input.onPadAxis(player, AXES[axis], position);
        }
    }
}
