package dev.kiln.editor.internal.screen;

import dev.kiln.core.game.Window;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.editing.JointEdits;
import org.jspecify.annotations.Nullable;

/** The keys that edit the selection. */
final class EditingKeys {
    private EditingKeys() {}

    static boolean deletes(@Nullable KeyCode key) {
        return key == KeyCode.DELETE || key == KeyCode.BACKSPACE;
    }

    /** @throws IllegalArgumentException if what is pasted is no list of entities */
    static void apply(Keystroke stroke, Edits edits, float snap, Window window) {
        KeyCode key = stroke.key();
        float step = stroke.shift() ? 4 * snap : snap;
        float x = key == KeyCode.LEFT ? -step : key == KeyCode.RIGHT ? step : 0;
        float y = key == KeyCode.UP ? -step : key == KeyCode.DOWN ? step : 0;
        if (stroke.isShortcut('Z') || stroke.isShortcut('Y')) {
            edits.travel(stroke.isShortcut('Z') && !stroke.shift());
        } else if (stroke.isShortcut('A')) {
            edits.selected.set(0, edits.document.size());
        } else if (stroke.isShortcut('D')) {
            edits.duplicate(4 * snap, 0);
        } else if ((stroke.isShortcut('C') || stroke.isShortcut('X')) && !edits.selected.isEmpty()) {
            if (stroke.isShortcut('X')) {
                JointEdits.selectAttached(edits);
            }
            window.clipboard(edits.copy());
        } else if (stroke.isShortcut('V')) {
            edits.paste(window.clipboard());
        } else if (key == KeyCode.P) {
            edits.grab().makeOutline(stroke.shift());
        } else if (key == KeyCode.R) {
            edits.grab().turn(stroke.shift() ? -Handles.TURN_STEP : Handles.TURN_STEP);
        } else if ((x != 0 || y != 0) && stroke.alt()) {
            edits.grab().resize(x, -y, 0, 0, snap);
        } else if (x != 0 || y != 0) {
            edits.grab().move(x, y);
        }
        if (deletes(key) || stroke.isShortcut('X')) {
            edits.delete();
        }
        edits.document.commit();
    }
}
