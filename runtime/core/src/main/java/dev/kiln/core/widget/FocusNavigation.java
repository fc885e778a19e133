package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.X;
import static dev.kiln.core.widget.Node.Y;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the widget that the focus goes to, from where the widgets lay in the last frame. */
final class FocusNavigation {
    /** How much more it counts to be off to the side than to be further on. */
    private static final float ASIDE = 4;

    /** Among those in line, the one that is most nearly straight ahead wins. */
    private static final float OFF_CENTER = 0.01f;

    private FocusNavigation() {}

    /** The widget that was declared after another, or for a way of -1 before it. */
    static Node following(List<Node> among, Node from, int way) {
        return among.get(Math.floorMod(among.indexOf(from) + way, among.size()));
    }

    /**
     * The nearest widget in a direction. What scrolls is gone through before it is left. Up and down wrap around,
     * except in a list, of which only the rows in sight exist.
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

    /** From a wide widget the way leads to the first of a row, and from a narrow one straight on. */
    private static float startOffset(Node from, Node other) {
        float offset = Math.abs(other.middle(X) - from.middle(X));
        return Math.max(0, offset - Math.abs(from.width() - other.width()) / 2);
    }

    /** Whether two widgets lie in different rows of one column, which left and right do not lead between. */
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

    /** What is scrolled out of sight cannot be reached from outside of its container. */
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
