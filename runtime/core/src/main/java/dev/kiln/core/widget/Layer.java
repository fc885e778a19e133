package dev.kiln.core.widget;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The screen itself, or something that floats above it. Each has its own focus, and only the top one takes input. */
final class Layer {
    enum Type {
        SCREEN,
        DIALOG,
        POPUP,
        TOOLTIP
    }

    final Type type;
    final Node root;

    /** The widgets that can have the focus, in the order in which they were declared. */
    final List<Node> focusable = new ArrayList<>();

    final List<Node> fields = new ArrayList<>();

    @Nullable
    Node focus;

    private int focusIndex;
    private int pattern;
    private int patternBefore;

    Layer(Type type, Node root) {
        this.type = type;
        this.root = root;
    }

    void begin() {
        focusIndex = Math.max(0, focusable.indexOf(focus));
        patternBefore = pattern;
        pattern = 0;
        focusable.clear();
        fields.clear();
    }

    /** Registers an enabled widget for the focus. */
    void add(Node node) {
        if (node.kind.isField()) {
            fields.add(node);
        }
        if (!node.pointerOnly) {
            focusable.add(node);
            pattern = 31 * pattern + node.kind.ordinal();
            if (focus == null || node.options.autofocus && node.firstFrame == node.lastFrame) {
                focus = node;
            }
        }
    }

    /**
     * Moves the focus if its widget has gone. If a label changed or an item was removed, the focus keeps its index. If
     * the whole screen is another, it goes to the first widget.
     */
    void end(long frame) {
        if (focusable.isEmpty()) {
            focus = null;
        } else if (focus != null && (focus.lastFrame != frame || !focus.enabled)) {
            boolean isAnotherScreen = pattern != patternBefore && focusable.get(0).firstFrame == frame;
            focus = focusable.get(isAnotherScreen ? 0 : Math.min(focusIndex, focusable.size() - 1));
        }
    }
}
