package dev.kiln.pack.font;

import dev.kiln.pack.internal.text.Bidi;

/** The way that a paragraph runs. The words in it always run as their own script does. */
public enum Direction {
    /** Each paragraph takes the direction of its first letter. */
    AUTO(Bidi.BY_TEXT),
    LEFT_TO_RIGHT(0),
    RIGHT_TO_LEFT(1);

    private final int level;

    Direction(int level) {
        this.level = level;
    }

    int level() {
        return level;
    }
}
