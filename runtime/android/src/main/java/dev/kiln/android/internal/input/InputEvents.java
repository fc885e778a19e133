package dev.kiln.android.internal.input;

import android.hardware.input.InputManager;
import android.os.Handler;
import android.view.InputDevice;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.internal.input.InputState;
import java.util.function.BooleanSupplier;

/** Passes Android's input events to the game, on the game's thread. */
public final class InputEvents implements AutoCloseable {
    private final InputState input;
    private final BooleanSupplier typing;
    private final Pointers pointers;
    private final Gamepads gamepads;

    /** The accent of a dead key, which waits for its letter, or 0. */
    private int accent;

    /** @param typing whether the game has turned text input on */
    public InputEvents(InputState input, BooleanSupplier typing, InputManager devices, Handler thread) {
        this.input = input;
        this.typing = typing;
        pointers = new Pointers(input);
        gamepads = new Gamepads(devices, input, thread);
    }

    /** Whether a key is the game's. Others, such as the volume keys, are left to the system. Any thread may ask. */
    public static boolean takes(KeyEvent event) {
        return Gamepads.owns(event) || Keys.of(event) != null || event.getUnicodeChar() != 0;
    }

    public void key(KeyEvent event) {
        boolean down = event.getAction() == KeyEvent.ACTION_DOWN;
        KeyCode key = Keys.of(event);
        if (Gamepads.owns(event)) {
            gamepads.key(event.getDeviceId(), event.getKeyCode(), down);
        } else if (!event.isFromSource(InputDevice.SOURCE_MOUSE) || event.getKeyCode() != KeyEvent.KEYCODE_BACK) {
            // Android also sends a mouse's right button as Back.
            if (key != null) {
                input.onKeyLabel(key, event.getDisplayLabel());
                input.onButton(key, down);
            }
            if (down && typing.getAsBoolean()) {
                type(event.getUnicodeChar());
            }
        }
    }

    private void type(int character) {
        if ((character & KeyCharacterMap.COMBINING_ACCENT) != 0) {
            accent = character & KeyCharacterMap.COMBINING_ACCENT_MASK;
        } else if (character != 0) {
            int joined = accent == 0 ? character : KeyCharacterMap.getDeadChar(accent, character);
            if (!Character.isISOControl(character)) {
                int[] typed = joined != 0 ? new int[] {joined} : new int[] {accent, character};
                input.onText(new String(typed, 0, typed.length));
            }
            accent = 0;
        }
    }

    public void motion(MotionEvent event) {
        if (event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            gamepads.motion(event);
        } else if (event.isFromSource(InputDevice.SOURCE_MOUSE_RELATIVE)) {
            pointers.capturedMouse(event);
        } else if (event.isFromSource(InputDevice.SOURCE_MOUSE)) {
            pointers.mouse(event);
        } else if (event.isFromSource(InputDevice.SOURCE_CLASS_POINTER)) {
            pointers.touch(event);
        }
    }

    /** Presses and releases a key for something that has none, such as the Back gesture. */
    public void tap(KeyCode key) {
        input.onButton(key, true);
        input.onButton(key, false);
    }

    /** Text from the screen keyboard. */
    public void text(String text) {
        if (typing.getAsBoolean()) {
            input.onText(text);
        }
    }

    /** The word that the screen keyboard is composing. */
    public void compose(String word) {
        input.onComposition(typing.getAsBoolean() ? word : "", word.length());
    }

    /**
     * Releases every key, button and finger. Android never reports a release that happens while another app is in
     * front.
     */
    public void releaseAll() {
        for (KeyCode key : KeyCode.values()) {
            input.onButton(key, false);
        }
        pointers.releaseAll();
        gamepads.releaseAll();
    }

    @Override
    public void close() {
        gamepads.close();
    }
}
