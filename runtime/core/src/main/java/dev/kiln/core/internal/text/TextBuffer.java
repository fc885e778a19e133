package dev.kiln.core.internal.text;

import java.util.ArrayList;
import java.util.List;

/** The line of text that is being edited, with its selection and its history. Places are indices of chars. */
public final class TextBuffer {
    private static final int LONGEST_HISTORY = 200;

    private record Version(String text, int anchor, int caret) {}

    private final List<Version> done = new ArrayList<>();
    private final List<Version> undone = new ArrayList<>();
    private String text = "";
    private int anchor;
    private int caret;

    /** Whether the next typed letter joins the latest step of the history, so that a word is undone at once. */
    private boolean inWord;

    /** Starts on a text with no history, and selects it. */
    public void open(String first) {
        done.clear();
        undone.clear();
        text = first;
        select(0, first.length());
    }

    /** Takes a text that the game has changed, as when it filters what is typed. */
    public void adopt(String other) {
        int moved = Math.max(0, Math.min(caret + other.length() - text.length(), other.length()));
        text = other;
        anchor = moved;
        caret = moved;
    }

    public String text() {
        return text;
    }

    public int caret() {
        return caret;
    }

    public int start() {
        return Math.min(anchor, caret);
    }

    public int end() {
        return Math.max(anchor, caret);
    }

    public boolean hasSelection() {
        return anchor != caret;
    }

    public void select(int from, int to) {
        anchor = from;
        caret = to;
        inWord = false;
    }

    public void moveTo(int place, boolean extend) {
        select(extend ? anchor : place, place);
    }

    /**
     * Replaces the selection with text. Line breaks become spaces, and the text is cut so that the whole stays within
     * {@code limit} chars.
     */
    public void insert(String typed, int limit) {
        StringBuilder line = new StringBuilder();
        int room = limit - text.length() + end() - start();
        boolean broken = false;
        for (int at = 0; at < typed.length(); at += Character.charCount(typed.codePointAt(at))) {
            int point = typed.codePointAt(at);
            if (point == '\n' || point == '\r' || point == '\t' || point == 0x2028 || point == 0x2029) {
                broken = line.length() > 0;
            } else if (!Character.isISOControl(point)
                    && (point > Character.MAX_VALUE || !Character.isSurrogate((char) point))) {
                if (line.length() + (broken ? 1 : 0) + Character.charCount(point) > room) {
                    break;
                }
                line.append(broken ? " " : "").appendCodePoint(point);
                broken = false;
            }
        }
        if (line.length() > 0) {
            boolean isLetter = line.codePointCount(0, line.length()) == 1;
            replace(start(), end(), line.toString(), isLetter && inWord);
            inWord = isLetter && line.charAt(0) != ' ';
        }
    }

    /** Removes the selection, or if there is none, all between the caret and a place. */
    public void deleteTo(int place) {
        int from = hasSelection() ? start() : Math.min(caret, place);
        int to = hasSelection() ? end() : Math.max(caret, place);
        if (from < to) {
            replace(from, to, "", false);
        }
    }

    private void replace(int from, int to, String inserted, boolean joinsLastStep) {
        if (!joinsLastStep) {
            done.add(new Version(text, anchor, caret));
        }
        if (done.size() > LONGEST_HISTORY) {
            done.remove(0);
        }
        undone.clear();
        text = text.substring(0, from) + inserted + text.substring(to);
        select(from + inserted.length(), from + inserted.length());
    }

    public void undo() {
        travel(done, undone);
    }

    public void redo() {
        travel(undone, done);
    }

    private void travel(List<Version> from, List<Version> to) {
        if (!from.isEmpty()) {
            to.add(new Version(text, anchor, caret));
            Version version = from.remove(from.size() - 1);
            text = version.text();
            select(version.anchor(), version.caret());
        }
    }

    /** Returns the place past the next word, or before the previous word if {@code way} is -1. */
    public int pastWord(int from, int way) {
        return pastRun(pastRun(from, way, false), way, true);
    }

    public void selectWord(int place) {
        select(pastRun(place, -1, true), pastRun(place, 1, true));
    }

    private int pastRun(int from, int way, boolean ofLetters) {
        int at = from;
        while (way > 0 ? at < text.length() : at > 0) {
            int point = way > 0 ? text.codePointAt(at) : text.codePointBefore(at);
            int type = Character.getType(point);
            boolean isLetter = Character.isLetterOrDigit(point)
                    || type == Character.NON_SPACING_MARK
                    || type == Character.COMBINING_SPACING_MARK;
            if (isLetter != ofLetters) {
                break;
            }
            at += way * Character.charCount(point);
        }
        return at;
    }
}
