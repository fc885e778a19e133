package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.X;
import static dev.kiln.core.widget.Node.Y;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.game.Insets;
import dev.kiln.core.game.Window;
import java.util.Arrays;
import java.util.Objects;

/**
 * Gives every node its rectangle, much as CSS's flexbox does. It measures from the leaves up, and then shares out the
 * room from the root down. Widths are done before heights, because the height of wrapped text depends on its width.
 */
final class Layout {
    /** How many rows a list shows where nothing else decides. */
    private static final int LIST_ROWS = 8;

    private final Geometry geometry;
    private final Theme theme;
    private final Canvas canvas;

    // The safe area.
    private final float[] origin = new float[2];
    private final float[] room = new float[2];

    Layout(Geometry geometry, Canvas canvas) {
        this.geometry = geometry;
        this.theme = geometry.theme;
        this.canvas = canvas;
    }

    void run(Tree tree, Window window) {
        Insets covered = window.safeArea();
        float density = window.density();
        origin[X] = Math.max(0, canvas.fromPixelX(covered.left() * density));
        origin[Y] = Math.max(0, canvas.fromPixelY(covered.top() * density));
        float right =
                covered.right() == 0 ? canvas.width() : canvas.fromPixelX((window.width() - covered.right()) * density);
        float bottom = covered.bottom() == 0
                ? canvas.height()
                : canvas.fromPixelY((window.height() - covered.bottom()) * density);
        room[X] = Math.min(canvas.width(), right) - origin[X];
        room[Y] = Math.min(canvas.height(), bottom) - origin[Y];
        for (int i = 0; i < tree.layers.size(); i++) {
            Layer layer = tree.layers.get(i);
            for (int axis = X; axis <= Y; axis++) {
                measure(layer.root, axis);
                placeRoot(layer, axis);
                share(layer.root, axis);
            }
        }
    }

    /** Measures a widget alone, and puts it where its caller says. */
    void put(Node node, float x, float y, float width, float height) {
        measure(node, X);
        node.position[X] = x;
        node.position[Y] = y;
        node.size[X] = width;
        node.size[Y] = height;
    }

    private void measure(Node node, int axis) {
        if (node.kind.isContainer()) {
            measureContainer(node, axis);
        } else if (axis == X) {
            node.natural[X] = (float) Math.ceil(geometry.naturalWidth(node, canvas));
            node.least[X] = Math.min(node.natural[X], theme.height);
        } else {
            node.natural[Y] = (float) Math.ceil(geometry.naturalHeight(node, canvas));
            node.least[Y] = node.natural[Y];
        }
        if (node.options.size[axis] >= 0) {
            node.natural[axis] = node.options.size[axis];
            node.least[axis] = node.scrolls ? Math.min(node.least[axis], node.natural[axis]) : node.natural[axis];
        }
    }

    private void measureContainer(Node node, int axis) {
        boolean isMain = isMainAxis(node, axis);
        float natural = 0;
        float least = 0;
        for (int i = 0, count = 0; i < node.declared; i++) {
            Node child = node.children.get(i);
            if (child.own == null) {
                measure(child, axis);
                float gap = count++ == 0 ? 0 : node.gap;
                natural = isMain ? natural + gap + child.natural[axis] : Math.max(natural, child.natural[axis]);
                least = isMain ? least + gap + child.least[axis] : Math.max(least, child.least[axis]);
            }
        }
        if (node.kind == NodeKind.GRID) {
            natural = axis == X ? measureColumns(node) : placeGridRows(node, false);
            least = axis == X ? Math.min(natural, node.count * (least + node.gap)) : natural;
        } else if (node.kind == NodeKind.LIST && axis == Y) {
            natural = Math.min(node.count, LIST_ROWS) * (float) node.amount;
            least = natural;
        }
        node.natural[axis] = natural + edges(node, axis);
        node.least[axis] = (node.scrolls && axis == Y ? Math.min(least, 2 * theme.height) : least) + edges(node, axis);
    }

    private static boolean isMainAxis(Node node, int axis) {
        return node.kind == (axis == X ? NodeKind.ROW : NodeKind.COLUMN);
    }

    /** The padding at both ends, and the room that a scroll bar needs beyond that. */
    private float edges(Node node, int axis) {
        boolean hasBar = axis == X && node.scrollRange > 0;
        return node.padding + (hasBar ? Math.max(node.padding, theme.scrollBarWidth()) : node.padding);
    }

    private float measureColumns(Node grid) {
        if (grid.columns.length != grid.count) {
            grid.columns = new float[grid.count];
        }
        Arrays.fill(grid.columns, 0);
        float sum = (grid.count - 1) * grid.gap;
        for (int i = 0, cell = 0; i < grid.declared; i++) {
            Node child = grid.children.get(i);
            if (child.own == null) {
                int column = cell++ % grid.count;
                sum += Math.max(0, child.natural[X] - grid.columns[column]);
                grid.columns[column] = Math.max(grid.columns[column], child.natural[X]);
            }
        }
        return sum;
    }

    private void placeRoot(Layer layer, int axis) {
        Node root = layer.root;
        float margin = layer.type == Layer.Type.SCREEN ? 0 : theme.gap;
        float first = origin[axis] + margin;
        float most = Math.max(0, room[axis] - 2 * margin);
        boolean fills = layer.type == Layer.Type.SCREEN || root.options.grow > 0;
        root.size[axis] = fills ? most : Math.min(root.natural[axis], most);
        if (layer.type == Layer.Type.SCREEN || layer.type == Layer.Type.DIALOG) {
            float share = root.options.anchor == null ? 0.5f : root.options.anchor.share(axis);
            root.position[axis] =
                    first + Math.round((most - root.size[axis]) * (axis == X && geometry.mirrored ? 1 - share : share));
            return;
        }
        // A popup or a tooltip hangs below its widget, or above it if there is room only there.
        Node owner = Objects.requireNonNull(root.parent);
        float wanted;
        if (axis == X) {
            float start = layer.type == Layer.Type.POPUP ? geometry.controlStart(owner) : 0;
            if (layer.type == Layer.Type.POPUP) {
                root.size[X] = Math.min(Math.max(root.size[X], owner.width() - start), most);
            }
            wanted = geometry.left(owner, start, root.size[X]);
        } else {
            float below = owner.y() + owner.height() + theme.gap / 2;
            float above = owner.y() - theme.gap / 2 - root.size[Y];
            wanted = below + root.size[Y] > first + most && above >= first ? above : below;
        }
        root.position[axis] = Math.max(first, Math.min(wanted, first + most - root.size[axis]));
    }

    /** Gives the children their size and place along one axis. */
    private void share(Node node, int axis) {
        float inner = Math.max(0, node.size[axis] - edges(node, axis));
        if (isMainAxis(node, axis)) {
            shareAlong(node, axis, inner);
        } else if (node.kind == NodeKind.GRID && axis == X) {
            placeGridColumns(node, inner);
        } else if (node.kind == NodeKind.GRID) {
            placeGridRows(node, true);
        } else if (node.kind == NodeKind.LIST && axis == Y) {
            placeListRows(node, inner);
        } else {
            for (int i = 0; i < node.declared; i++) {
                placeAcross(node, node.children.get(i), axis, 0, inner);
            }
        }
        for (int i = 0; i < node.declared; i++) {
            Node child = node.children.get(i);
            if (child.own == null && child.kind.isContainer()) {
                share(child, axis);
            }
        }
    }

    /**
     * Lays out the children of a row or a column. Those that grow start from their least size and share the spare room.
     * If there is too little room, the others shrink.
     */
    private void shareAlong(Node node, int axis, float inner) {
        float spare = inner + node.gap;
        float weights = 0;
        float yielding = 0;
        for (int i = 0; i < node.declared; i++) {
            Node child = node.children.get(i);
            if (child.own == null) {
                child.size[axis] = child.options.grow > 0 ? child.least[axis] : child.natural[axis];
                spare -= child.size[axis] + node.gap;
                weights += child.options.grow;
                yielding += child.size[axis] - child.least[axis];
            }
        }
        float shrink = spare >= 0 || yielding == 0 ? 0 : Math.min(1, -spare / yielding);
        if (node.scrolls) {
            node.scrollRange = -spare - yielding < 1 ? 0 : -spare - yielding;
            node.scrollTo(node.scroll);
        }
        float at = -Math.round(node.scroll);
        for (int i = 0; i < node.declared; i++) {
            Node child = node.children.get(i);
            if (child.own == null) {
                float grown = spare > 0 && weights > 0 ? spare * child.options.grow / weights : 0;
                float size = child.size[axis] + grown - shrink * (child.size[axis] - child.least[axis]);
                place(node, child, axis, Math.round(at), Math.round(at + size) - Math.round(at));
                at += size + node.gap;
            }
        }
    }

    /**
     * Fits a child into a slot across its parent's axis. In a column or a grid, a child is as wide as its slot. In a
     * row, a container is as high as its slot.
     */
    private void placeAcross(Node parent, Node child, int axis, float start, float slot) {
        if (child.own != null) {
            return;
        }
        Anchor anchor = child.options.anchor;
        boolean stretches = parent.kind == NodeKind.STACK
                ? child.options.grow > 0
                : anchor == null && (axis == X || child.kind.isContainer() || child.kind == NodeKind.PICTURE);
        float size = stretches && child.options.size[axis] < 0 ? slot : Math.min(child.natural[axis], slot);
        float share = anchor != null ? anchor.share(axis) : parent.kind == NodeKind.STACK || axis == Y ? 0.5f : 0;
        place(parent, child, axis, Math.round(start + (slot - size) * share), size);
    }

    private void placeGridColumns(Node grid, float inner) {
        float gaps = (grid.count - 1) * grid.gap;
        float natural = 0;
        for (float column : grid.columns) {
            natural += column;
        }
        float spare = Math.max(0, inner - gaps) - natural;
        float at = 0;
        for (int i = 0, cell = 0; i < grid.declared; i++) {
            Node child = grid.children.get(i);
            if (child.own == null) {
                int column = cell++ % grid.count;
                float width =
                        grid.columns[column] + spare * (spare >= 0 ? 1f / grid.count : grid.columns[column] / natural);
                at = column == 0 ? 0 : at;
                placeAcross(grid, child, X, Math.round(at), Math.round(at + width) - Math.round(at));
                at += width + grid.gap;
            }
        }
    }

    /**
     * Returns the height of all of a grid's rows, and places the cells if asked to. Each row is as high as its highest
     * cell.
     */
    private float placeGridRows(Node grid, boolean place) {
        float at = 0;
        for (int first = 0, end; first < grid.declared; first = end) {
            float height = 0;
            int cells = 0;
            for (end = first; end < grid.declared && cells < grid.count; end++) {
                Node child = grid.children.get(end);
                cells += child.own == null ? 1 : 0;
                height = Math.max(height, child.own == null ? child.natural[Y] : 0);
            }
            for (int i = first; place && i < end; i++) {
                placeAcross(grid, grid.children.get(i), Y, at, height);
            }
            at += cells == 0 ? 0 : height + grid.gap;
        }
        return Math.max(0, at - grid.gap);
    }

    private void placeListRows(Node list, float inner) {
        list.scrollRange = Math.max(0, list.count * list.amount - inner);
        list.scrollTo(list.scroll);
        for (int i = 0; i < list.declared; i++) {
            Node row = list.children.get(i);
            if (row.own == null) {
                place(list, row, Y, Math.round(row.count * list.amount - list.scroll), (float) list.amount);
            }
        }
    }

    /** @param start how far from the start of the parent's inside */
    private void place(Node parent, Node child, int axis, float start, float size) {
        float from = parent.padding + start + child.options.offset[axis];
        child.size[axis] = size;
        child.position[axis] = axis == X ? geometry.left(parent, from, size) : parent.y() + from;
    }
}
