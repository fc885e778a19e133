package dev.kiln.core.input;

import dev.kiln.core.storage.Storage;
import dev.kiln.core.storage.StorageException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's named actions, with the buttons that the player has chosen for them. A choice is stored as it is made.
 *
 * <pre>{@code
 * Controls controls = new Controls(game.input(), game.storage());
 * Action jump = controls.add("jump", KeyCode.SPACE, PadButton.SOUTH);
 * }</pre>
 *
 * What is stored is a line such as {@code jump=key.SPACE pad.SOUTH} for each action that differs from its defaults. So
 * a later version of the game can add actions and change the other defaults. This form may never change.
 */
public final class Controls {
    private static final Button[][] DEVICES = {KeyCode.values(), MouseButton.values(), PadButton.values()};

    final Input input;

    @Nullable
    Gamepad pad;

    private final Storage storage;
    private final String storedAs;
    private final List<Action> actions = new ArrayList<>();

    /**
     * The stored buttons of each action, by its name. Actions that this version of the game does not add are kept
     * unchanged.
     */
    private final Map<String, String> stored = new LinkedHashMap<>();

    /** Controls that are stored under the name {@code controls}. */
    public Controls(Input input, Storage storage) {
        this(input, storage, "controls");
    }

    /** Controls that are stored under a name of their own, as a second player's or a vehicle's. */
    public Controls(Input input, Storage storage, String name) {
        this.input = input;
        this.storage = storage;
        storedAs = name;
        try {
            for (String line : storage.text(name).orElse("").split("[\r\n\uFEFF]")) {
                int sign = line.indexOf('=');
                if (sign > 0) {
                    stored.put(line.substring(0, sign).trim(), line.substring(sign + 1));
                }
            }
        } catch (StorageException e) {
            System.err.println("kiln: the controls are the default ones, since " + e.getMessage());
        }
    }

    /** Listens only to the gamepad of this player, counted from 0. Without this call, every pad counts. */
    public Controls gamepad(int player) {
        pad = input.gamepad(player);
        return this;
    }

    /** Adds an action, which has these buttons unless the player has chosen others. */
    public Action add(String name, Button... defaults) {
        if (name.isEmpty() || !name.equals(name.trim()) || name.chars().anyMatch(c -> c == '=' || c < ' ')) {
            throw new IllegalArgumentException(
                    "'" + name + "' cannot name an action; use words on one line, with no =");
        } else if (actions.stream().anyMatch(action -> action.name().equals(name))) {
            throw new IllegalArgumentException("the action '" + name + "' is added twice; keep the first one");
        }
        Action action = new Action(this, name, List.of(defaults));
        String chosen = stored.get(name);
        if (chosen != null) {
            action.buttons = parse(chosen, action.defaults);
        }
        actions.add(action);
        return action;
    }

    /** The actions, in the order in which they were added. */
    public List<Action> actions() {
        return Collections.unmodifiableList(actions);
    }

    /** Gives every action its default buttons again, and stores that. */
    public void reset() {
        actions.forEach(action -> set(action, action.defaults));
        store();
    }

    void bind(Action action, int place, Button button) {
        if (place < 0) {
            throw new IndexOutOfBoundsException(action + " has no place " + place + "; count from 0");
        }
        List<Button> own = new ArrayList<>(action.buttons);
        Button replaced = place < own.size() ? own.get(place) : null;
        if (button == replaced || replaced == null && own.contains(button)) {
            return;
        }
        for (Action other : actions) {
            List<Button> buttons = other == action ? own : new ArrayList<>(other.buttons);
            int at = buttons.indexOf(button);
            if (at >= 0 && (replaced == null || other != action && buttons.contains(replaced))) {
                buttons.remove(at);
            } else if (at >= 0) {
                buttons.set(at, replaced);
            }
            if (at >= 0) {
                set(other, buttons);
            }
        }
        if (replaced == null) {
            own.add(button);
        } else {
            own.set(place, button);
        }
        set(action, own);
        store();
    }

    private void set(Action action, List<Button> buttons) {
        action.buttons = List.copyOf(buttons);
        List<String> words = new ArrayList<>();
        buttons.forEach(button -> words.add(wordFor(button)));
        if (buttons.equals(action.defaults)) {
            stored.remove(action.name());
        } else {
            stored.put(action.name(), String.join(" ", words));
        }
    }

    private void store() {
        StringBuilder text = new StringBuilder();
        stored.forEach(
                (name, words) -> text.append(name).append('=').append(words).append('\n'));
        storage.put(storedAs, text.toString());
    }

    /**
     * Reads a stored list of buttons. A line that is not empty and names no known button is damaged, and gives
     * {@code otherwise}.
     */
    private static List<Button> parse(String line, List<Button> otherwise) {
        List<Button> buttons = new ArrayList<>();
        for (String word : line.split("[ \t]")) {
            for (Button[] device : DEVICES) {
                for (Button button : device) {
                    if (wordFor(button).equalsIgnoreCase(word) && !buttons.contains(button)) {
                        buttons.add(button);
                    }
                }
            }
        }
        return buttons.isEmpty() && !line.trim().isEmpty() ? otherwise : List.copyOf(buttons);
    }

    private static String wordFor(Button button) {
        return (button instanceof KeyCode ? "key." : button instanceof MouseButton ? "mouse." : "pad.") + button;
    }
}
