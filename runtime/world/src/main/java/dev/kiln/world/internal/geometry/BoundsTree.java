package dev.kiln.world.internal.geometry;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy that is changed one leaf at a time. A new leaf goes down the side whose perimeter it adds
 * least to. On the way back up, a node's child is swapped with a grandchild where that shrinks a perimeter, or where the
 * two sides differ too much in height.
 *
 * <p>The tree's form depends on its past, so a caller must not let the order of what it finds reach a result.
 */
public final class BoundsTree<T> {
    private static final int MOST_IMBALANCE = 4;

    /** A leaf, which belongs to its item for good, or else a branch. */
    public static final class Node<T> extends BoundingBox {
        private final @Nullable T item;
        private @Nullable Node<T> parent;
        private Node<T> left = this;
        private Node<T> right = this;
        private int height;

        public Node(@Nullable T item) {
            this.item = item;
        }
    }

    private final List<Node<T>> spareBranches = new ArrayList<>();
    private @Nullable Node<T> root;

    /** Adds a leaf, whose bounds must stay as they are until it is removed. */
    public void insert(Node<T> leaf) {
        Node<T> sibling = root;
        if (sibling == null) {
            leaf.parent = null;
            root = leaf;
            return;
        }
        while (sibling.height > 0) {
            // Going down costs this node's growth in any case. Stopping costs a branch as large as both.
            float left = costBelow(sibling.left, leaf);
            float right = costBelow(sibling.right, leaf);
            if (sibling.halfPerimeter() < Arithmetic.min(left, right)) {
                break;
            }
            sibling = left < right ? sibling.left : sibling.right;
        }
        Node<T> branch = spareBranches.isEmpty() ? new Node<>(null) : spareBranches.remove(spareBranches.size() - 1);
        replace(sibling, branch);
        branch.left = sibling;
        branch.right = leaf;
        sibling.parent = branch;
        leaf.parent = branch;
        for (Node<T> node = branch; node != null; node = node.parent) {
            rotate(node);
            refit(node);
        }
    }

    private static float costBelow(Node<?> child, Node<?> leaf) {
        float both = child.halfPerimeterWith(leaf);
        return child.height == 0 ? both : both - child.halfPerimeter() + leaf.halfPerimeter();
    }

    public void remove(Node<T> leaf) {
        Node<T> branch = leaf.parent;
        if (branch == null) {
            root = null;
            return;
        }
        replace(branch, branch.left == leaf ? branch.right : branch.left);
        spareBranches.add(branch);
        Node<T> node = branch.parent;
        while (node != null && shrinks(node)) {
            node = node.parent;
        }
    }

    /** Refits a node that has lost a leaf, and says whether that can change those above it. */
    private static boolean shrinks(Node<?> node) {
        float halfPerimeter = node.halfPerimeter();
        int height = node.height;
        refit(node);
        return node.halfPerimeter() != halfPerimeter || node.height != height;
    }

    private void replace(Node<T> old, Node<T> fresh) {
        Node<T> parent = old.parent;
        fresh.parent = parent;
        if (parent == null) {
            root = fresh;
        } else if (parent.left == old) {
            parent.left = fresh;
        } else {
            parent.right = fresh;
        }
    }

    private static void refit(Node<?> node) {
        node.enclose(node.left, node.right);
        node.height = 1 + Math.max(node.left.height, node.right.height);
    }

    /** Considers swapping the shorter child with a child of the taller. */
    private void rotate(Node<T> node) {
        Node<T> tall = node.left.height > node.right.height ? node.left : node.right;
        Node<T> low = tall == node.left ? node.right : node.left;
        if (tall.height == 0) {
            return;
        }
        boolean raiseLeft;
        if (tall.height - low.height > MOST_IMBALANCE) {
            raiseLeft = tall.left.height > tall.right.height;
        } else {
            float withRight = low.halfPerimeterWith(tall.right);
            float withLeft = low.halfPerimeterWith(tall.left);
            if (Arithmetic.min(withLeft, withRight) >= tall.halfPerimeter()) {
                return;
            }
            raiseLeft = withRight < withLeft;
        }
        replace(low, raiseLeft ? tall.left : tall.right);
        if (raiseLeft) {
            tall.left = low;
        } else {
            tall.right = low;
        }
        low.parent = tall;
        refit(tall);
    }

    /** Adds the items whose leaves overlap an area. */
    public void find(BoundingBox area, List<T> found) {
        if (root != null && root.overlaps(area)) {
            find(root, area, found);
        }
    }

    private static <T> void find(Node<T> overlapping, BoundingBox area, List<T> found) {
        Node<T> node = overlapping;
        while (node.item == null) {
            if (node.left.overlaps(area)) {
                find(node.left, area, found);
            }
            node = node.right;
            if (!node.overlaps(area)) {
                return;
            }
        }
        found.add(node.item);
    }

    /** Adds the items whose leaves an area passes over as it moves. */
    public void findAlong(BoundingBox start, float moveX, float moveY, BoundingBox swept, List<T> found) {
        if (root != null) {
            findAlong(root, start, moveX, moveY, swept, found);
        }
    }

    /** The separating axes of a moving box and a still one are x, y and the normal of the move. */
    private static <T> void findAlong(
            Node<T> node, BoundingBox start, float moveX, float moveY, BoundingBox swept, List<T> found) {
        double awayX = (double) node.minX + node.maxX - start.minX - start.maxX;
        double awayY = (double) node.minY + node.maxY - start.minY - start.maxY;
        double width = (double) node.maxX - node.minX + start.maxX - start.minX;
        double height = (double) node.maxY - node.minY + start.maxY - start.minY;
        if (!node.overlaps(swept)
                || Math.abs(awayX * moveY - awayY * moveX) > width * Math.abs(moveY) + height * Math.abs(moveX)) {
            return;
        }
        if (node.item != null) {
            found.add(node.item);
        } else {
            findAlong(node.left, start, moveX, moveY, swept, found);
            findAlong(node.right, start, moveX, moveY, swept, found);
        }
    }
}
