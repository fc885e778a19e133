package dev.kiln.pack.font;

/** Where a line lies in the width of its text. */
public enum Align {
    LEFT(0),
    CENTER(0.5f),
    RIGHT(1);

    private final float share;

    Align(float share) {
        this.share = share;
    }

    /** How much of a line's spare room goes before it. */
    float share() {
        return share;
    }
}
