package dev.kiln.core.widget;

import dev.kiln.core.internal.text.Caption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A widget or a container. It lives for as long as each frame declares it again. Arrays of two are indexed by axis. */
final class Node {
    static final int X = 0;
    static final int Y = 1;

    /**
     * The children that this frame has declared come first, followed by those of the last frame that it has not
     * declared yet.
     */
    final List<Node> children = new ArrayList<>(0);

    int declared;

    @Nullable
    Node parent;

    // The node's identity, and the first and the latest frame that declared it.
    NodeKind kind = NodeKind.SPACE;
    int key;
    long firstFrame;
    long lastFrame;

    // What this frame has declared.
    NodeOptions options = new NodeOptions();
    final Caption label = new Caption();
    final Caption value = new Caption();
    Theme.@Nullable Part part;

    /** The layer that it lies in. */
    @Nullable
    Layer layer;

    /** The layer that this node is the root of, if any. Its parent's layout then skips it. */
    @Nullable
    Layer own;

    boolean enabled;
    boolean pointerOnly;
    boolean scrolls;
    boolean selected;
    boolean showsHint;

    /** A grid's columns, a list's rows, or the number of a row in its list. */
    int count;

    /** A slider's position from 0 to 1, or the number that a field shows. */
    double amount;

    // Its layout.
    final float[] natural = new float[2];
    final float[] least = new float[2];
    final float[] size = new float[2];
    final float[] position = new float[2];
    float padding;
    float gap;
    float[] columns = {};

    // State that lasts between frames. The scroll is a double, since a list may be too high for a float to count
    // exactly.
    double scroll;
    double scrollRange;
    boolean open;

    void startAfresh(NodeKind newKind, int newKey, long frame) {
        kind = newKind;
        key = newKey;
        firstFrame = frame;
        own = null;
        amount = Double.NaN;
        scroll = 0;
        scrollRange = 0;
        open = false;
        size[X] = 0;
        size[Y] = 0;
        label.set("");
        value.set("");
    }

    float x() {
        return position[X];
    }

    float y() {
        return position[Y];
    }

    float width() {
        return size[X];
    }

    float height() {
        return size[Y];
    }

    float middle(int axis) {
        return position[axis] + size[axis] / 2;
    }

    boolean contains(float x, float y) {
        return x >= x() && x < x() + width() && y >= y() && y < y() + height();
    }

    /** Returns the nearest node that can scroll, starting with this one and going up through its containers. */
    @Nullable
    Node scroller() {
        Node node = this;
        while (node != null && node.scrollRange == 0) {
            node = node.own == null ? node.parent : null;
        }
        return node;
    }

    /** As {@link #scroller}, but starting with this node's parent. */
    @Nullable
    Node outerScroller() {
        return parent == null || own != null ? null : parent.scroller();
    }

    void scrollTo(double offset) {
        scroll = Math.max(0, Math.min(offset, scrollRange));
    }
}
