package dev.kiln.android.internal.input;

import android.text.InputType;
import android.view.View;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import dev.kiln.core.input.KeyCode;
import java.util.function.Consumer;

/** Poses as a text field for the screen keyboard. */
public final class KeyboardConnection extends BaseInputConnection {
    private final Consumer<Consumer<InputEvents>> game;
    private String composing = "";

    /** @param field is filled in with the kind of field that this is */
    public KeyboardConnection(View view, EditorInfo field, Consumer<Consumer<InputEvents>> game) {
        super(view, false);
        this.game = game;
        field.inputType = InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS;
        field.imeOptions = EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN;
    }

    @Override
    public boolean setComposingText(CharSequence word, int cursor) {
        String text = word.toString();
        composing = text;
        game.accept(events -> events.compose(text));
        return true;
    }

    @Override
    public boolean finishComposingText() {
        return commitText(composing, 1);
    }

    @Override
    public boolean commitText(CharSequence done, int cursor) {
        setComposingText("", 1);
        String text = done.toString();
        if ("\n".contentEquals(done)) {
            game.accept(events -> events.tap(KeyCode.ENTER));
        } else if (done.length() > 0) {
            game.accept(events -> events.text(text));
        }
        return true;
    }

    @Override
    public boolean deleteSurroundingText(int before, int after) {
        if (before > 0) {
            game.accept(events -> events.tap(KeyCode.BACKSPACE));
        }
        return true;
    }

    @Override
    public boolean deleteSurroundingTextInCodePoints(int before, int after) {
        return deleteSurroundingText(before, after);
    }

    @Override
    public boolean performEditorAction(int action) {
        finishComposingText();
        game.accept(events -> events.tap(KeyCode.ENTER));
        return true;
    }
}
