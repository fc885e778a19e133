package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.X;
import static dev.kiln.core.widget.Node.Y;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the widget that the focus moves to, from the widgets' positions in the last frame. */
final class FocusNavigation {
    /** The cost of distance to the side, relative to distance straight ahead. */
    private static final float ASIDE = 4;

    /** A small cost for being off centre, so that among widgets in line the one most nearly straight ahead wins. */
    private static final float OFF_CENTER = 0.01f;

    private FocusNavigation() {}

    /**
     * Returns the widget that was declared after another, or before it if {@code way} is -1. The order wraps around.
     */
    static Node following(List<Node> among, Node from, int way) {
        return among.get(Math.floorMod(among.indexOf(from) + way, among.size()));
    }

    /**
     * Returns the nearest widget in a direction. Widgets in the same scrolling container come before those outside it.
     * Up and down wrap around, except in a list, where only the visible rows exist.
     */
    static @Nullable Node beside(Layer layer, Node from, int axis, int way) {
        Node scroller = from.scroller();
        Node found = scroller == null ? null : nearest(layer, from, axis, way, scroller, false);
        found = found != null ? found : nearest(layer, from, axis, way, null, false);
        boolean wraps = axis == Y && (scroller == null || scroller.kind != NodeKind.LIST);
        return found != null || !wraps ? found : nearest(layer, from, axis, way, null, true);
    }

    private static @Nullable Node nearest(
            Layer layer, Node from, int axis, int way, @Nullable Node within, boolean wrapping) {
        Node best = null;
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < layer.focusable.size(); i++) {
            Node other = layer.focusable.get(i);
            float ahead = way * (other.middle(axis) - from.middle(axis));
            float gap = ahead - (other.size[axis] + from.size[axis]) / 2;
            float offset = Math.abs(other.middle(1 - axis) - from.middle(1 - axis));
            float aside = offset - (other.size[1 - axis] + from.size[1 - axis]) / 2;
            boolean isCandidate = (wrapping ? ahead < 0 : gap > -1)
                    && other != from
                    && (axis == Y || aside < 0 || !isInLine(layer, from, other))
                    && (within != null ? other.scroller() == within : isReachable(other, from));
            float cost =
                    gap + ASIDE * Math.max(0, aside) + OFF_CENTER * (axis == Y ? startOffset(from, other) : offset);
            if (isCandidate && cost < least) {
                best = other;
                least = cost;
            }
        }
        return best;
    }

    /**
     * Returns the sideways offset that counts when moving up or down. From a wide widget, all of a row below it tie, so
     * the first wins. From a narrow one, the focus goes straight on.
     */
    private static float startOffset(Node from, Node other) {
        float offset = Math.abs(other.middle(X) - from.middle(X));
        return Math.max(0, offset - Math.abs(from.width() - other.width()) / 2);
    }

    /** Whether two widgets lie in different rows of one column. Left and right never move between those. */
    private static boolean isInLine(Layer layer, Node from, Node other) {
        for (Node around = from.parent; around != null; around = around == layer.root ? null : around.parent) {
            for (Node each = other.parent; each != null; each = each.parent) {
                if (each == around) {
                    return around.kind != NodeKind.ROW && around.kind != NodeKind.STACK;
                }
            }
        }
        return false;
    }

    /**
     * Whether the focus can move to a widget. One that is scrolled out of sight can be reached only from inside its
     * container.
     */
    private static boolean isReachable(Node node, Node from) {
        Node scroller = node.scroller();
        for (Node around = from; around != null; around = around.parent) {
            if (around == scroller) {
                return true;
            }
        }
        return scroller == null || scroller.contains(node.middle(X), node.middle(Y));
    }

    /** Scrolls as little as it takes to show a widget. */
    static void reveal(Node node) {
        float top = node.y();
        for (Node scroller = node.scroller(); scroller != null; scroller = scroller.outerScroller()) {
            double before = scroller.scroll;
            float above = top - scroller.y() - scroller.padding;
            float below = top + node.height() - scroller.y() - scroller.height() + scroller.padding;
            scroller.scrollTo(before + Math.min(above, Math.max(0, below)));
            top -= (float) (scroller.scroll - before);
        }
    }
}
