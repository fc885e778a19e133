package dev.kiln.core.input;

import java.util.List;

/** A named thing that the player can do, such as jump, with the buttons that do it. {@link Controls#add} makes one. */
public final class Action {
    final List<Button> defaults;
    List<Button> buttons;

    private final Controls controls;
    private final String name;

    Action(Controls controls, String name, List<Button> defaults) {
        this.controls = controls;
        this.name = name;
        this.defaults = defaults;
        buttons = defaults;
    }

    /** The action's name, under which its buttons are stored. */
    public String name() {
        return name;
    }

    /** The buttons that it is bound to now. */
    public List<Button> buttons() {
        return buttons;
    }

    /** Whether any of its buttons is held. */
    public boolean down() {
        return any(Input::down, Gamepad::down);
    }

    /** Whether any of its buttons went down; see {@link Input} for since when. */
    public boolean pressed() {
        return any(Input::pressed, Gamepad::pressed);
    }

    /** Whether the last of its buttons came up. */
    public boolean released() {
        return any(Input::released, Gamepad::released) && !down();
    }

    /** How far its buttons are pushed, from 0 to 1. A key gives 0 or 1, and a stick or a trigger also what lies between. */
    public float value() {
        Input input = controls.input;
        Gamepad pad = controls.pad;
        float most = 0;
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            PadAxis axis = button instanceof PadButton onPad ? onPad.axis() : null;
            if (axis != null) {
                most = Math.max(most, ((PadButton) button).sign() * (pad == null ? input.axis(axis) : pad.axis(axis)));
            } else if (is(button, Input::down, Gamepad::down)) {
                most = 1;
            }
        }
        return most;
    }

    /**
     * Replaces one of its buttons, and stores the choice. If another action had the new button, it gets the replaced
     * one in exchange.
     *
     * @param place an index in {@link #buttons}; one past the end adds the button
     * @throws dev.kiln.core.storage.StorageException if the choice cannot be stored; it still holds for this run
     */
    public void bind(int place, Button button) {
        controls.bind(this, place, button);
    }

    private interface Question<D, B> {
        boolean ask(D device, B button);
    }

    private boolean any(Question<Input, Button> ofAll, Question<Gamepad, PadButton> ofPad) {
        for (int i = 0; i < buttons.size(); i++) {
            if (is(buttons.get(i), ofAll, ofPad)) {
                return true;
            }
        }
        return false;
    }

    private boolean is(Button button, Question<Input, Button> ofAll, Question<Gamepad, PadButton> ofPad) {
        Gamepad pad = controls.pad;
        return pad != null && button instanceof PadButton onPad
                ? ofPad.ask(pad, onPad)
                : ofAll.ask(controls.input, button);
    }

    @Override
    public String toString() {
        return name;
    }
}
