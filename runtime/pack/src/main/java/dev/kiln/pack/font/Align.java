package dev.kiln.pack.font;

/** Where a line lies in the width of its text. */
public enum Align {
    LEFT,
    CENTER,
    RIGHT,
    /** On the side where its paragraph starts: the left, but for Arabic and Hebrew the right. */
    START,
    /** On the side where its paragraph ends. */
    END;

    /** How much of a line's spare room goes to the left of it. */
    float share(boolean rightToLeft) {
        return switch (this) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
            case START -> rightToLeft ? 1 : 0;
            case END -> rightToLeft ? 0 : 1;
        };
    }
}
