package dev.kiln.core.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The tree of widgets, which each frame declares again. A call gets back the first of the last frame's siblings that
 * has its kind and its key, so a widget keeps its state when others come and go. Nodes that are no longer declared are
 * recycled.
 */
final class Tree {
    final Node root = new Node();
    final Layer screen = new Layer(Layer.Type.SCREEN, root);

    /** The layers of this frame, from the bottom up. */
    final List<Layer> layers = new ArrayList<>();

    /** The options for the next node that is declared. */
    NodeOptions next = new NodeOptions();

    /** The layer that takes input, as of the latest frame that has ended. */
    Layer top = screen;

    private final List<Node> free = new ArrayList<>();

    /**
     * Nodes that were dropped in this frame. Other objects may refer to them until it ends, so they are not reused yet.
     */
    private final List<Node> retired = new ArrayList<>();

    private @Nullable Node open;
    private long frame;

    Tree() {
        root.kind = NodeKind.STACK;
        root.own = screen;
        root.layer = screen;
        root.enabled = true;
    }

    boolean isOpen() {
        return open != null;
    }

    /** The container that is being filled. */
    Node open() {
        if (open == null) {
            throw new IllegalStateException("widgets come between begin(frame) and its end(); call begin first");
        }
        return open;
    }

    /** Whether the present or latest frame has declared a node. */
    boolean has(@Nullable Node node) {
        return node != null && node.lastFrame == frame;
    }

    /** Forgets every node. */
    void clear() {
        root.declared = 0;
        retireRest(root);
        screen.focus = null;
        screen.begin();
        top = screen;
        frame++;
    }

    void begin() {
        while (!retired.isEmpty()) {
            free.add(retired.remove(retired.size() - 1));
        }
        frame++;
        root.declared = 0;
        root.lastFrame = frame;
        layers.clear();
        layers.add(screen);
        screen.begin();
        next.reset();
        open = root;
    }

    /** Declares a node in the open container. If the game gave it an id, that replaces the key. */
    Node add(NodeKind kind, int key) {
        Node parent = open();
        Node node = claim(parent, kind, next.hasId ? next.id : key);
        NodeOptions given = next;
        next = node.options;
        next.reset();
        node.options = given;
        node.lastFrame = frame;
        node.declared = 0;
        node.layer = parent.layer;
        node.part = null;
        node.scrolls = false;
        node.enabled = parent.enabled && given.enabled;
        node.pointerOnly = parent.pointerOnly || given.pointerOnly;
        if (kind.takesInput() && node.enabled) {
            Objects.requireNonNull(node.layer).add(node);
        }
        return node;
    }

    private Node claim(Node parent, NodeKind kind, int key) {
        List<Node> siblings = parent.children;
        int place = parent.declared++;
        for (int at = place; at < siblings.size(); at++) {
            Node old = siblings.get(at);
            if (old.kind == kind && old.key == key) {
                if (at != place) {
                    siblings.add(place, siblings.remove(at));
                }
                return old;
            }
        }
        Node node = free.isEmpty() ? new Node() : free.remove(free.size() - 1);
        node.startAfresh(kind, key, frame);
        node.parent = parent;
        siblings.add(place, node);
        return node;
    }

    /** Declares a container and opens it, so that the nodes which follow go into it. */
    Node push(NodeKind kind, int key) {
        open = add(kind, key);
        return open;
    }

    /** Declares and opens the root of a layer. Its key is made negative, to differ from those of plain containers. */
    Node pushLayer(Layer.Type type, NodeKind kind, int key) {
        next.id = 31 * (next.hasId ? next.id : key) + type.ordinal() | Integer.MIN_VALUE;
        next.hasId = true;
        Node node = push(kind, 0);
        if (node.own == null) {
            node.own = new Layer(type, node);
        }
        node.layer = node.own;
        node.enabled = node.options.enabled;
        node.pointerOnly = node.options.pointerOnly;
        node.own.begin();
        layers.add(node.own);
        return node;
    }

    /** Opens a widget as if it were a container, so that a layer can be declared as its child. */
    void enter(Node widget) {
        open = widget;
    }

    /** Closes the open node. Closing the root completes the frame's tree. */
    void pop() {
        Node closed = open();
        open = closed.parent;
        if (open == null) {
            prune(root);
            for (int i = 0; i < layers.size(); i++) {
                Layer layer = layers.get(i);
                layer.end(frame);
                top = layer.type == Layer.Type.TOOLTIP ? top : layer;
            }
        }
    }

    /** Removes a layer that closed in the same frame that declared it. Its root must be its parent's last child. */
    void withdraw(Node layerRoot) {
        layers.remove(layerRoot.own);
        Objects.requireNonNull(layerRoot.parent).declared--;
    }

    /** Leaves a frame that cannot be finished. */
    void abandon() {
        open = null;
    }

    /** Returns the top layer's first node with this label or value. */
    @Nullable
    Node find(CharSequence text) {
        return find(top.root, text);
    }

    private static @Nullable Node find(Node node, CharSequence text) {
        Node found = node.label.is(text) || node.value.is(text) ? node : null;
        for (int i = 0; found == null && i < node.children.size(); i++) {
            found = node.children.get(i).own == null ? find(node.children.get(i), text) : null;
        }
        return found;
    }

    private void prune(Node node) {
        retireRest(node);
        for (int i = 0; i < node.declared; i++) {
            prune(node.children.get(i));
        }
    }

    private void retireRest(Node node) {
        while (node.children.size() > node.declared) {
            Node gone = node.children.remove(node.children.size() - 1);
            gone.declared = 0;
            gone.lastFrame = -1;
            retireRest(gone);
            retired.add(gone);
        }
    }
}
