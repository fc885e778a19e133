package dev.kiln.core.widget;

import dev.kiln.core.game.Window;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import dev.kiln.core.internal.text.TextBuffer;
import dev.kiln.pack.font.Carets;
import org.jspecify.annotations.Nullable;

/** Edits the one field that is being typed into, by applying the keys and the pointer to its text. */
final class FieldEditor {
    final TextBuffer buffer = new TextBuffer();
    final FieldView view;

    private final Pointer pointer;
    private @Nullable Node field;
    private String original = "";

    // What has happened in this frame.
    private @Nullable Node requested;
    private @Nullable Node edited;
    private @Nullable Node submitted;
    private String editedText = "";

    FieldEditor(Geometry geometry, Pointer pointer) {
        this.pointer = pointer;
        view = new FieldView(geometry, buffer);
    }

    @Nullable
    Node field() {
        return field;
    }

    void clearEvents() {
        requested = null;
        edited = null;
        submitted = null;
    }

    /** Asks for typing to start in a widget when it is declared. This has no effect unless it is a field. */
    void requestTyping(Node node) {
        requested = node;
    }

    boolean isRequested(Node node) {
        return node == requested || node.options.autofocus && node.firstFrame == node.lastFrame;
    }

    /** Starts typing in a field, with all of its text selected. */
    void start(Node node, String text) {
        field = node;
        original = text;
        buffer.open(text);
        view.open(node);
    }

    void stop() {
        field = null;
    }

    /** Stops, and keeps what an input method had composed. */
    void commit(Input input) {
        if (field != null) {
            String before = buffer.text();
            buffer.insert(input.composition(), field.options.limit);
            note(field, before);
            stop();
        }
    }

    /** The new text of a field that was edited in this frame, or else null. */
    @Nullable
    String editOf(Node node) {
        return node == edited ? editedText : null;
    }

    boolean wasSubmitted(@Nullable Node node) {
        return node != null && node == submitted;
    }

    private void note(Node node, String before) {
        if (!buffer.text().equals(before)) {
            edited = node;
            editedText = buffer.text();
        }
    }

    /**
     * Applies the pointer to the selection. One press places the caret, two select a word, three select all, and a drag
     * selects a range.
     */
    void readPointer(Input input) {
        if (field == null || !pointer.drags(field) || !input.composition().isEmpty()) {
            return;
        }
        int place = view.caretAt(pointer.x);
        if (pointer.clicks > 2) {
            buffer.select(0, buffer.text().length());
        } else if (pointer.clicks == 2) {
            buffer.selectWord(place);
        } else if (pointer.pressed
                || pointer.clicked == field && !pointer.hasLeft(pointer.x - pointer.pressX) && pointer.isTouching()) {
            buffer.moveTo(place, input.down(KeyCode.LEFT_SHIFT) || input.down(KeyCode.RIGHT_SHIFT));
        } else if (pointer.moved
                && (field.kind == NodeKind.TEXT_FIELD || pointer.hasLeft(pointer.x - pointer.pressX))) {
            buffer.moveTo(place, true);
        }
    }

    /** Applies this frame's keystrokes. Returns 1 if Tab ended the typing, -1 if Shift and Tab did, and otherwise 0. */
    int readKeys(Input input, Window window) {
        Node node = field;
        String before = buffer.text();
        for (int i = 0; node != null && i < input.keystrokeCount(); i++) {
            Keystroke stroke = input.keystroke(i);
            KeyCode key = stroke.key();
            if (key == null) {
                buffer.insert(stroke.text(), node.options.limit);
            } else if (key == KeyCode.ENTER
                    || key == KeyCode.NUMPAD_ENTER
                    || key == KeyCode.ESCAPE
                    || key == KeyCode.TAB) {
                // A number takes effect as it is typed, so Escape restores the original one.
                if (key == KeyCode.ESCAPE && node.kind == NodeKind.NUMBER_FIELD) {
                    buffer.adopt(original);
                }
                submitted = key == KeyCode.ENTER || key == KeyCode.NUMPAD_ENTER ? node : null;
                int tab = key != KeyCode.TAB ? 0 : stroke.shift() ? -1 : 1;
                input.consume(key);
                note(node, before);
                stop();
                return tab;
            } else if (!shortcut(stroke, window, node.options.limit)) {
                edit(key, stroke);
            }
        }
        if (node != null) {
            note(node, before);
        }
        return 0;
    }

    private boolean shortcut(Keystroke stroke, Window window, int limit) {
        boolean cut = stroke.isShortcut('X') || stroke.key() == KeyCode.DELETE && stroke.shift();
        if (cut || stroke.isShortcut('C') || stroke.key() == KeyCode.INSERT && stroke.control()) {
            if (buffer.hasSelection()) {
                window.clipboard(buffer.text().substring(buffer.start(), buffer.end()));
            }
            if (cut) {
                buffer.deleteTo(buffer.caret());
            }
        } else if (stroke.isShortcut('V') || stroke.key() == KeyCode.INSERT && stroke.shift()) {
            buffer.insert(window.clipboard(), limit);
        } else if (stroke.isShortcut('A')) {
            buffer.select(0, buffer.text().length());
        } else if (stroke.isShortcut('Y') || stroke.isShortcut('Z') && stroke.shift()) {
            buffer.redo();
        } else if (stroke.isShortcut('Z')) {
            buffer.undo();
        } else {
            return false;
        }
        return true;
    }

    private void edit(KeyCode key, Keystroke stroke) {
        switch (key) {
            case HOME -> buffer.moveTo(0, stroke.shift());
            case END -> buffer.moveTo(buffer.text().length(), stroke.shift());
            case BACKSPACE -> buffer.deleteTo(beyond(-1, stroke));
            case DELETE -> buffer.deleteTo(beyond(1, stroke));
            case LEFT, RIGHT -> arrow(key == KeyCode.RIGHT, stroke);
            default -> {}
        }
    }

    private void arrow(boolean right, Keystroke stroke) {
        Carets carets = view.carets();
        int way = right == carets.isRightToLeft(buffer.caret()) ? -1 : 1;
        if (stroke.control() || stroke.alt() || stroke.system()) {
            buffer.moveTo(beyond(way, stroke), stroke.shift());
        } else if (buffer.hasSelection() && !stroke.shift()) {
            buffer.moveTo(way > 0 ? buffer.end() : buffer.start(), false);
        } else {
            buffer.moveTo(right ? carets.right(buffer.caret()) : carets.left(buffer.caret()), stroke.shift());
        }
    }

    /**
     * Returns the place one cluster further on. With Control or Option it is one word further, and with Command it is
     * the end of the line.
     */
    private int beyond(int way, Keystroke stroke) {
        if (stroke.system()) {
            return way > 0 ? buffer.text().length() : 0;
        } else if (stroke.control() || stroke.alt()) {
            return buffer.pastWord(buffer.caret(), way);
        }
        return way > 0 ? view.carets().next(buffer.caret()) : view.carets().previous(buffer.caret());
    }
}
