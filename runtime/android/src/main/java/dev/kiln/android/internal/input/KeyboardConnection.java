package dev.kiln.android.internal.input;

import android.text.InputType;
import android.view.View;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import dev.kiln.core.input.KeyCode;
import java.util.function.Consumer;

/** Poses as a text field for the screen keyboard. A word that is still being composed reaches the game when it is done. */
public final class KeyboardConnection extends BaseInputConnection {
    private final Consumer<String> text;
    private final Consumer<KeyCode> taps;
    private String composing = "";

    /** @param field is filled in with the kind of field that this is */
    public KeyboardConnection(View view, EditorInfo field, Consumer<String> text, Consumer<KeyCode> taps) {
        super(view, false);
        this.text = text;
        this.taps = taps;
        field.inputType = InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS;
        field.imeOptions = EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN;
    }

    @Override
    public boolean setComposingText(CharSequence word, int cursor) {
        composing = word.toString();
        return true;
    }

    @Override
    public boolean finishComposingText() {
        return commitText(composing, 1);
    }

    @Override
    public boolean commitText(CharSequence done, int cursor) {
        composing = "";
        if ("\n".contentEquals(done)) {
            taps.accept(KeyCode.ENTER);
        } else if (done.length() > 0) {
            text.accept(done.toString());
        }
        return true;
    }

    @Override
    public boolean deleteSurroundingText(int before, int after) {
        if (before > 0) {
            taps.accept(KeyCode.BACKSPACE);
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
        taps.accept(KeyCode.ENTER);
        return true;
    }
}
