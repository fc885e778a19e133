package dev.kiln.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Typing, and the clipboard. */
public interface Keyboard extends JSObject {
    void textInput(boolean on);

    /** Says where the caret is, in CSS pixels. */
    void textCaret(float x, float y, float height);

    /** What was last pasted into the page or copied by the game. */
    @JSProperty
    String getClipboard();

    void copy(String text);
}
