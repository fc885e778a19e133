package dev.kiln.android.internal.input;

import static android.view.KeyEvent.*;

import android.view.KeyEvent;
import dev.kiln.core.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Maps Android's key events to places on the keyboard. */
final class Keys {
    private static final KeyCode[] KEYS = KeyCode.values();

    /**
     * Linux's scan codes of the keys that a layout may move, in the order of {@link KeyCode}, from A to the slash. Android's
     * own codes follow the layout: on a French keyboard, the key in the place of Q gives A.
     */
    private static final int[] SCAN_CODES = {
        30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44, 2, 3, 4,
        5, 6, 7, 8, 9, 10, 11, 28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53
    };

    private static final int SCAN_ISO_BACKSLASH = 86;

    private Keys() {}

    /** Returns an event's key, or null for one that is left to the system, such as a volume key. */
    static @Nullable KeyCode of(KeyEvent event) {
        for (int key = 0; key < SCAN_CODES.length; key++) {
            if (SCAN_CODES[key] == event.getScanCode()) {
                return KEYS[key];
            }
        }
        return event.getScanCode() == SCAN_ISO_BACKSLASH ? KeyCode.ISO_BACKSLASH : of(event.getKeyCode());
    }

    private static @Nullable KeyCode of(int code) {
        if (code >= KEYCODE_A && code <= KEYCODE_Z) {
            return after(KeyCode.A, code - KEYCODE_A);
        } else if (code >= KEYCODE_1 && code <= KEYCODE_9) {
            return after(KeyCode.DIGIT_1, code - KEYCODE_1);
        } else if (code >= KEYCODE_F1 && code <= KEYCODE_F12) {
            return after(KeyCode.F1, code - KEYCODE_F1);
        } else if (code >= KEYCODE_NUMPAD_1 && code <= KEYCODE_NUMPAD_9) {
            return after(KeyCode.NUMPAD_1, code - KEYCODE_NUMPAD_1);
        }
        return switch (code) {
            case KEYCODE_0 -> KeyCode.DIGIT_0;
            case KEYCODE_ENTER, KEYCODE_DPAD_CENTER -> KeyCode.ENTER;
            case KEYCODE_ESCAPE, KEYCODE_BACK -> KeyCode.ESCAPE;
            case KEYCODE_DEL -> KeyCode.BACKSPACE;
            case KEYCODE_FORWARD_DEL -> KeyCode.DELETE;
            case KEYCODE_TAB -> KeyCode.TAB;
            case KEYCODE_SPACE -> KeyCode.SPACE;
            case KEYCODE_MINUS -> KeyCode.MINUS;
            case KEYCODE_EQUALS -> KeyCode.EQUALS;
            case KEYCODE_LEFT_BRACKET -> KeyCode.LEFT_BRACKET;
            case KEYCODE_RIGHT_BRACKET -> KeyCode.RIGHT_BRACKET;
            case KEYCODE_BACKSLASH -> KeyCode.BACKSLASH;
            case KEYCODE_SEMICOLON -> KeyCode.SEMICOLON;
            case KEYCODE_APOSTROPHE -> KeyCode.APOSTROPHE;
            case KEYCODE_GRAVE -> KeyCode.GRAVE;
            case KEYCODE_COMMA -> KeyCode.COMMA;
            case KEYCODE_PERIOD -> KeyCode.PERIOD;
            case KEYCODE_SLASH -> KeyCode.SLASH;
            case KEYCODE_CAPS_LOCK -> KeyCode.CAPS_LOCK;
            case KEYCODE_SYSRQ -> KeyCode.PRINT_SCREEN;
            case KEYCODE_SCROLL_LOCK -> KeyCode.SCROLL_LOCK;
            case KEYCODE_BREAK -> KeyCode.PAUSE;
            case KEYCODE_INSERT -> KeyCode.INSERT;
            case KEYCODE_MOVE_HOME -> KeyCode.HOME;
            case KEYCODE_MOVE_END -> KeyCode.END;
            case KEYCODE_PAGE_UP -> KeyCode.PAGE_UP;
            case KEYCODE_PAGE_DOWN -> KeyCode.PAGE_DOWN;
            case KEYCODE_DPAD_RIGHT -> KeyCode.RIGHT;
            case KEYCODE_DPAD_LEFT -> KeyCode.LEFT;
            case KEYCODE_DPAD_DOWN -> KeyCode.DOWN;
            case KEYCODE_DPAD_UP -> KeyCode.UP;
            case KEYCODE_NUM_LOCK -> KeyCode.NUM_LOCK;
            case KEYCODE_NUMPAD_DIVIDE -> KeyCode.NUMPAD_DIVIDE;
            case KEYCODE_NUMPAD_MULTIPLY -> KeyCode.NUMPAD_MULTIPLY;
            case KEYCODE_NUMPAD_SUBTRACT -> KeyCode.NUMPAD_MINUS;
            case KEYCODE_NUMPAD_ADD -> KeyCode.NUMPAD_PLUS;
            case KEYCODE_NUMPAD_ENTER -> KeyCode.NUMPAD_ENTER;
            case KEYCODE_NUMPAD_0 -> KeyCode.NUMPAD_0;
            case KEYCODE_NUMPAD_DOT, KEYCODE_NUMPAD_COMMA -> KeyCode.NUMPAD_PERIOD;
            case KEYCODE_MENU -> KeyCode.MENU;
            case KEYCODE_CTRL_LEFT -> KeyCode.LEFT_CONTROL;
            case KEYCODE_SHIFT_LEFT -> KeyCode.LEFT_SHIFT;
            case KEYCODE_ALT_LEFT -> KeyCode.LEFT_ALT;
            case KEYCODE_META_LEFT -> KeyCode.LEFT_SYSTEM;
            case KEYCODE_CTRL_RIGHT -> KeyCode.RIGHT_CONTROL;
            case KEYCODE_SHIFT_RIGHT -> KeyCode.RIGHT_SHIFT;
            case KEYCODE_ALT_RIGHT -> KeyCode.RIGHT_ALT;
            case KEYCODE_META_RIGHT -> KeyCode.RIGHT_SYSTEM;
            default -> null;
        };
    }

    private static KeyCode after(KeyCode first, int steps) {
        return KEYS[first.ordinal() + steps];
    }
}
