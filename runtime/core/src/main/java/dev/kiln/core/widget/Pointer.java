package dev.kiln.core.widget;

import dev.kiln.core.input.Input;
import dev.kiln.core.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** Tracks what the mouse or the first finger is over, is holding and has clicked, and scrolls containers for it. */
final class Pointer {
    private static final float ROWS_IN_A_NOTCH = 2;
    private static final float DOUBLE_CLICK_SECONDS = 0.4f;

    /** How far a press may move before it becomes a drag, as a multiple of a widget's height. */
    private static final float SLOP = 0.25f;

    /** The rate at which a flung list slows down, per second. */
    private static final float FRICTION = 4;

    private final Geometry geometry;

    float x;
    float y;
    float pressX;
    float pressY;
    boolean moved;
    boolean pressed;

    /** How many presses have come in quick succession at one place. */
    int clicks;

    @Nullable
    Node hovered;

    /** The node that the pointer went down on. It is kept through the frame in which the pointer comes up. */
    @Nullable
    Node held;

    @Nullable
    Node clicked;

    /** The container whose scroll bar it holds. */
    @Nullable
    Node bar;

    /** The container that a finger is dragging, or has flung. */
    private @Nullable Node dragged;

    private boolean down;
    private boolean touching;
    private boolean undecided;
    private float sincePress;
    private float grip;
    private float speed;

    Pointer(Geometry geometry) {
        this.geometry = geometry;
    }

    /** Lets go of everything, and takes no input in this frame. */
    void reset(Input input) {
        x = input.mouseX();
        y = input.mouseY();
        moved = false;
        pressed = false;
        down = false;
        hovered = null;
        held = null;
        clicked = null;
        bar = null;
        dragged = null;
    }

    void read(Input input, float seconds, Node root) {
        float lastY = y;
        moved = input.mouseX() != x || input.mouseY() != y;
        x = input.mouseX();
        y = input.mouseY();
        held = down ? held : null;
        bar = down ? bar : null;
        pressed = input.pressed(MouseButton.LEFT);
        down = input.down(MouseButton.LEFT);
        sincePress += seconds;
        Node under = hit(root, x, y);
        if (pressed) {
            press(under, input.touchCount() > 0);
        } else if (moved && !down && held == null) {
            touching = false;
        }
        Node scroller = under == null ? null : under.scroller();
        if (scroller != null && input.wheelY() != 0) {
            scroller.scrollTo(scroller.scroll - input.wheelY() * ROWS_IN_A_NOTCH * geometry.theme.height);
        }
        if (bar != null) {
            bar.scrollTo(
                    bar.scroll + (y - grip - geometry.thumbTop(bar)) / geometry.thumbTravel(bar) * bar.scrollRange);
        }
        drag(pressed ? 0 : lastY - y, seconds);
        clicked = !down && held == under ? held : null;
        // A finger that has been lifted is over nothing.
        hovered = touching && !down || held != null && held != under || bar != null ? null : under;
    }

    private void press(@Nullable Node under, boolean byTouch) {
        clicks = sincePress < DOUBLE_CLICK_SECONDS && !hasLeft(x - pressX) && !hasLeft(y - pressY) ? clicks + 1 : 1;
        sincePress = 0;
        pressX = x;
        pressY = y;
        touching = byTouch;
        speed = 0;
        Node scroller = under == null ? null : under.scroller();
        held = under;
        dragged = byTouch ? scroller : null;
        undecided = dragged != null;
        if (scroller != null && geometry.along(scroller, x) >= scroller.width() - geometry.theme.scrollBarWidth()) {
            bar = scroller;
            held = null;
            dragged = null;
            float height = geometry.thumbHeight(scroller);
            grip = y - geometry.thumbTop(scroller);
            grip = grip >= 0 && grip <= height ? grip : height / 2;
        }
    }

    /**
     * Scrolls with a finger. One that first moves up or down scrolls, and one that first moves sideways stays with its
     * widget.
     */
    private void drag(float distance, float seconds) {
        if (undecided && hasLeft(y - pressY) && Math.abs(y - pressY) > Math.abs(x - pressX)) {
            held = null;
            undecided = false;
        } else if (undecided && (hasLeft(x - pressX) || !down)) {
            dragged = null;
            undecided = false;
        }
        if (dragged == null || undecided) {
            return;
        } else if (down) {
            speed = seconds > 0 ? (speed + distance / seconds) / 2 : speed;
            dragged.scrollTo(dragged.scroll + distance);
        } else {
            speed *= (float) Math.exp(-FRICTION * seconds);
            dragged.scrollTo(dragged.scroll + speed * seconds);
            dragged = Math.abs(speed) < geometry.theme.height / 4 ? null : dragged;
        }
    }

    boolean hasLeft(float distance) {
        return Math.abs(distance) > SLOP * geometry.theme.height;
    }

    /** Whether the pointer is holding this widget, and has been found not to be scrolling. */
    boolean drags(Node node) {
        return held == node && !undecided && node.enabled;
    }

    /** Whether the pointer is holding a widget or a scroll bar, or is dragging a container. */
    boolean isBusy() {
        return down && (held != null && isSolid(held) || bar != null || dragged != null);
    }

    boolean isTouching() {
        return touching;
    }

    /** Lets go of the nodes that are no longer there. */
    void end(Tree tree) {
        held = tree.has(held) ? held : null;
        hovered = tree.has(hovered) ? hovered : null;
        bar = tree.has(bar) && bar != null && bar.scrollRange > 0 ? bar : null;
        dragged = tree.has(dragged) ? dragged : null;
    }

    /** Whether a node keeps the pointer from the game. A label or a picture does not, though it may have a tooltip. */
    static boolean isSolid(Node node) {
        for (Node each = node; each != null; each = each.parent) {
            if (each.kind.takesInput() || each.part != null || each.scrolls) {
                return true;
            }
        }
        return false;
    }

    /** The topmost node at a point that is solid or has a tooltip. */
    static @Nullable Node hit(Node node, float x, float y) {
        boolean inside = node.contains(x, y);
        for (int i = node.children.size() - 1; i >= 0 && (inside || !node.scrolls); i--) {
            Node child = node.children.get(i);
            Node found = child.own == null ? hit(child, x, y) : null;
            if (found != null) {
                return found;
            }
        }
        boolean counts = node.kind.takesInput() || node.part != null || node.scrolls || node.options.tooltip != null;
        return inside && counts ? node : null;
    }
}
