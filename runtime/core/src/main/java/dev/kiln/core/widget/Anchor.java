package dev.kiln.core.widget;

/** Where a widget lies in the room that it is given. The start is the left, or the right in a mirrored layout. */
public enum Anchor {
    TOP_START,
    TOP,
    TOP_END,
    START,
    CENTER,
    END,
    BOTTOM_START,
    BOTTOM,
    BOTTOM_END;

    /** How much of the spare room along an axis goes before the widget. */
    float share(int axis) {
        return (axis == Node.X ? ordinal() % 3 : ordinal() / 3) / 2f;
    }
}
