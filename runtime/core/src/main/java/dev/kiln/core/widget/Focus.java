package dev.kiln.core.widget;

import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;

/** Which row of a menu has the focus, and what the player's devices do to it in this frame. Rows count from 0. */
final class Focus {
    private static final int NONE = -1;

    private final Stepper vertical = Stepper.vertical();
    private final Stepper horizontal = Stepper.horizontal();
    private int row;
    private int rowBefore;
    private int grabbed = NONE;
    private float grabX;
    private float pointerX;
    private float pointerY;
    private boolean pointerMoved;
    private boolean pointerPressed;
    private boolean pointerDown;
    private boolean confirmed;
    private boolean cancelled;
    private int sideways;

    /** Starts on the first row, and takes no input: the press that opened a menu must not work it too. */
    void open(Input input) {
        row = 0;
        rowBefore = 0;
        grabbed = NONE;
        pointerX = input.mouseX();
        pointerY = input.mouseY();
        pointerMoved = false;
        pointerPressed = false;
        confirmed = false;
        cancelled = false;
        sideways = 0;
        vertical.ignoreHeld(input);
        horizontal.ignoreHeld(input);
    }

    /** Takes a frame's input, for a menu that had this many rows in the last. */
    void read(Input input, float seconds, int rows) {
        rowBefore = row;
        row = rows == 0 ? 0 : Math.floorMod(Math.min(row, rows - 1) + vertical.step(input, seconds), rows);
        sideways = horizontal.step(input, seconds);
        confirmed = input.pressed(KeyCode.ENTER)
                || input.pressed(KeyCode.NUMPAD_ENTER)
                || input.pressed(KeyCode.SPACE)
                || input.pressed(PadButton.SOUTH);
        cancelled = input.pressed(KeyCode.ESCAPE) || input.pressed(PadButton.EAST);

        grabbed = pointerDown ? grabbed : NONE;
        pointerMoved = input.mouseX() != pointerX || input.mouseY() != pointerY;
        pointerX = input.mouseX();
        pointerY = input.mouseY();
        pointerPressed = input.pressed(MouseButton.LEFT);
        pointerDown = input.down(MouseButton.LEFT);
    }

    /** Shows the pointer a row's rectangle, and says whether the row was clicked or confirmed. */
    boolean visit(int visited, float left, float top, float width, float height) {
        boolean over = pointerX >= left && pointerX < left + width && pointerY >= top && pointerY < top + height;
        if (over && pointerPressed) {
            grabbed = visited;
            grabX = pointerX;
        }
        // A pointer at rest leaves the focus to the keys.
        if (grabbed == visited || over && pointerMoved && grabbed == NONE) {
            row = visited;
        }
        boolean chosen = grabbed == visited ? over && !pointerDown : confirmed && row == visited;
        confirmed &= !chosen;
        return chosen;
    }

    boolean isOn(int asked) {
        return row == asked;
    }

    /** Whether the pointer went down on this row, and has not come up before this frame. */
    boolean isGrabbing(int asked) {
        return grabbed == asked;
    }

    /** Where the pointer went down. */
    float grabX() {
        return grabX;
    }

    float pointerX() {
        return pointerX;
    }

    /** This frame's step to the left or right on a row: -1, 0 or 1. */
    int sideways(int asked) {
        return row == asked ? sideways : 0;
    }

    boolean hasMoved() {
        return row != rowBefore;
    }

    boolean isCancelled() {
        return cancelled;
    }
}
