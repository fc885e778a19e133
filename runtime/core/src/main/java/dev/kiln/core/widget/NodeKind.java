package dev.kiln.core.widget;

/**
 * What a {@link Node} is. Containers come first, then widgets that only show something, and then those that take input.
 */
enum NodeKind {
    STACK,
    COLUMN,
    ROW,
    GRID,
    LIST,
    SPACE,
    LABEL,
    PARAGRAPH,
    PICTURE,
    BUTTON,
    ITEM,
    TAB,
    TOGGLE,
    SLIDER,
    TEXT_FIELD,
    NUMBER_FIELD,
    DROP_DOWN;

    boolean isContainer() {
        return ordinal() <= LIST.ordinal();
    }

    boolean takesInput() {
        return ordinal() >= BUTTON.ordinal();
    }

    boolean isField() {
        return this == TEXT_FIELD || this == NUMBER_FIELD;
    }
}
