package dev.kiln.core.internal.input;

import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keystrokes that one phase of the frame has yet to see, in order. */
final class Keystrokes {
    /** This bounds the list while a paused game reads nothing and a held key goes on repeating. */
    private static final int MOST = 4096;

    private final List<Stroke> strokes = new ArrayList<>();
    private int count;

    private static final class Stroke implements Keystroke {
        @Nullable
        KeyCode key;

        String text = "";
        char letter;
        boolean shift;
        boolean control;
        boolean alt;
        boolean system;

        @Override
        public @Nullable KeyCode key() {
            return key;
        }

        @Override
        public String text() {
            return text;
        }

        @Override
        public boolean shift() {
            return shift;
        }

        @Override
        public boolean control() {
            return control;
        }

        @Override
        public boolean alt() {
            return alt;
        }

        @Override
        public boolean system() {
            return system;
        }

        /** Windows reports AltGr, which types characters, as Control with Alt. */
        @Override
        public boolean isShortcut(char wanted) {
            return (control || system) && !alt && letter == Character.toUpperCase(wanted);
        }
    }

    void add(@Nullable KeyCode key, char letter, String text, ButtonStates keys) {
        if (count == MOST) {
            return;
        } else if (count == strokes.size()) {
            strokes.add(new Stroke());
        }
        Stroke stroke = strokes.get(count++);
        stroke.key = key;
        stroke.letter = letter;
        stroke.text = text;
        stroke.shift = either(keys, KeyCode.LEFT_SHIFT, KeyCode.RIGHT_SHIFT);
        stroke.control = either(keys, KeyCode.LEFT_CONTROL, KeyCode.RIGHT_CONTROL);
        stroke.alt = either(keys, KeyCode.LEFT_ALT, KeyCode.RIGHT_ALT);
        stroke.system = either(keys, KeyCode.LEFT_SYSTEM, KeyCode.RIGHT_SYSTEM);
    }

    private static boolean either(ButtonStates keys, KeyCode left, KeyCode right) {
        return keys.down(left.ordinal()) || keys.down(right.ordinal());
    }

    int count() {
        return count;
    }

    Keystroke get(int index) {
        return strokes.get(Objects.checkIndex(index, count));
    }

    boolean has(KeyCode key) {
        for (int i = 0; i < count; i++) {
            if (strokes.get(i).key == key) {
                return true;
            }
        }
        return false;
    }

    void remove(KeyCode key) {
        for (int i = count - 1; i >= 0; i--) {
            if (strokes.get(i).key == key) {
                strokes.add(strokes.remove(i));
                count--;
            }
        }
    }

    void clear() {
        count = 0;
    }
}
