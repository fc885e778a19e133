package dev.kiln.core.internal.input;

import dev.kiln.core.input.Button;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Keeps the names of buttons that are shown to a player, and the character that the player's layout has on each key.
 */
final class ButtonNames {
    private final Map<Button, String> names = new HashMap<>();
    private final int[] characters = new int[KeyCode.values().length];

    void label(KeyCode key, int character) {
        boolean printable =
                character > ' ' && character <= Character.MAX_CODE_POINT && !Character.isISOControl(character);
        // Digit keys keep their digit as their name, even in layouts where typing it takes Shift.
        boolean varies = isLetter(key)
                || key.compareTo(KeyCode.MINUS) >= 0 && key.compareTo(KeyCode.SLASH) <= 0
                || key == KeyCode.ISO_BACKSLASH;
        int upper = printable && varies ? Character.toUpperCase(character) : 0;
        if (upper != characters[key.ordinal()]) {
            characters[key.ordinal()] = upper;
            names.remove(key);
        }
    }

    /**
     * Returns the letter that a key has in shortcuts, or 0. Layouts of other scripts use the letters of the US layout.
     */
    char letter(KeyCode key) {
        int character = characters[key.ordinal()];
        if (character == 0 || character > 'z') {
            return isLetter(key) ? (char) ('A' + key.ordinal()) : 0;
        }
        return (char) character;
    }

    private static boolean isLetter(KeyCode key) {
        return key.compareTo(KeyCode.Z) <= 0;
    }

    String of(Button button) {
        String name = names.get(button);
        if (name == null) {
            name = make(button);
            names.put(button, name);
        }
        return name;
    }

    /** Makes a name of only ASCII, which any game's font has. Keyboards of other scripts show the US letters too. */
    private String make(Button button) {
        String words = button.toString().replace("DIGIT_", "").replace('_', ' ');
        if (button instanceof KeyCode key) {
            int character = characters[key.ordinal()];
            return character > 0 && character <= '~'
                    ? String.valueOf((char) character)
                    : words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
        }
        return (button instanceof MouseButton ? "Mouse " : "Pad ") + words.toLowerCase(Locale.ROOT);
    }
}
