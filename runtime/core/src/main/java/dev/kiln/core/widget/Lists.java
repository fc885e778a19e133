package dev.kiln.core.widget;

/**
 * Scrolling lists whose rows all have one height, so that only the visible rows need declaring. A list keeps that
 * height in its {@code amount}.
 */
final class Lists {
    private final Tree tree;
    private final Theme theme;

    /** The height that is assumed for a list that has not been laid out yet. */
    float screenHeight;

    Lists(Tree tree, Theme theme) {
        this.tree = tree;
        this.theme = theme;
    }

    Node open(Node list, int rows) {
        return open(list, rows, theme.height);
    }

    Node open(Node list, int rows, float rowHeight) {
        if (rows < 0 || !(rowHeight > 0)) {
            throw new IllegalArgumentException(
                    "a list cannot have " + rows + " rows of height " + rowHeight + "; give numbers above 0");
        }
        list.scrolls = true;
        list.count = rows;
        list.amount = rowHeight;
        list.padding = Math.max(0, list.options.padding);
        list.scroll = Math.max(0, Math.min(list.scroll, (double) rows * rowHeight - inside(list)));
        return list;
    }

    private static float inside(Node list) {
        return Math.max(0, list.height() - 2 * list.padding);
    }

    /**
     * Scrolls the open list just enough to show a row. A list that has not been laid out yet puts the row near its top.
     */
    void reveal(int row) {
        Node list = list();
        double top = Math.max(0, Math.min(row, list.count - 1)) * list.amount;
        list.scroll = inside(list) == 0
                ? Math.max(0, top - list.amount)
                : Math.max(top + list.amount - inside(list), Math.min(list.scroll, top));
    }

    /**
     * Closes the open row, opens the next and gives its number, or -1 after the last. One row beyond each end is declared
     * too, for the focus to move to.
     */
    int nextRow() {
        Node list = list();
        boolean isMeasured = inside(list) > 0;
        double height = isMeasured ? inside(list) : screenHeight;
        int row = (int) Math.max(0, (list.scroll - (isMeasured ? 0 : height)) / list.amount - 1);
        if (tree.open() != list) {
            row = tree.open().count + 1;
            tree.pop();
        }
        if (row >= list.count || (row - 1.0) * list.amount >= list.scroll + height) {
            return -1;
        }
        Node line = tree.push(NodeKind.ROW, row);
        line.count = row;
        line.padding = 0;
        line.gap = list.options.gap < 0 ? theme.gap : list.options.gap;
        return row;
    }

    /** Whether the open container is a row of a list. */
    boolean isInRow() {
        Node parent = tree.open().parent;
        return parent != null && parent.kind == NodeKind.LIST && tree.open().own == null;
    }

    private Node list() {
        Node list = isInRow() ? tree.open().parent : tree.open();
        if (list == null || list.kind != NodeKind.LIST) {
            throw new IllegalStateException("no list is open; call list(count) first, and end() what a row begins");
        }
        return list;
    }
}
