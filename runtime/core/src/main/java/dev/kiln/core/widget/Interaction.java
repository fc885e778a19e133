package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.X;
import static dev.kiln.core.widget.Node.Y;

import dev.kiln.core.game.Frame;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.Keystroke;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.input.DirectionRepeater;
import dev.kiln.core.widget.Theme.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Routes a frame's input to the widgets as they lay in the last frame. Each widget then asks for its own part. */
final class Interaction {
    private static final Button[] CONFIRM = {KeyCode.ENTER, KeyCode.NUMPAD_ENTER, KeyCode.SPACE, PadButton.SOUTH};
    private static final Button[] CANCEL = {KeyCode.ESCAPE, PadButton.EAST};
    private static final Button[] PAD_DONE = {PadButton.SOUTH, PadButton.EAST};
    private static final float TOOLTIP_SECONDS = 0.5f;
    private static final float STICK_ROWS_A_SECOND = 20;

    final Pointer pointer;
    final FieldEditor typing;
    final Rebinding rebinding = new Rebinding();

    /**
     * Whether this serves a {@link Menu}. A menu's focus follows the pointer and is always shown, Tab does not move it,
     * and presses are not consumed.
     */
    boolean isMenu;

    private final Tree tree;
    private final Geometry geometry;
    private final DirectionRepeater vertical = DirectionRepeater.vertical();
    private final DirectionRepeater horizontal = DirectionRepeater.horizontal();
    private @Nullable Node confirmed;
    private @Nullable Node pointedAt;
    private float pointedSeconds;
    private boolean showsFocus = true;
    private boolean focusMoved;
    private boolean pressedOutside;
    private int sideways;
    private int upOrDown;
    private int tabTurn;

    Interaction(Tree tree, Geometry geometry) {
        this.tree = tree;
        this.geometry = geometry;
        pointer = new Pointer(geometry);
        typing = new FieldEditor(geometry, pointer);
    }

    /**
     * Starts a screen that has just opened. It takes no input, because the press that opened it must not also operate
     * it.
     */
    void open(Frame frame) {
        clearEvents();
        pointer.reset(frame.input());
        rebinding.stop();
        typing.stop();
        ignoreHeld(frame.input());
    }

    private void clearEvents() {
        confirmed = null;
        focusMoved = false;
        pressedOutside = false;
        sideways = 0;
        upOrDown = 0;
        tabTurn = 0;
        typing.clearEvents();
    }

    private void ignoreHeld(Input input) {
        vertical.ignoreHeld(input);
        horizontal.ignoreHeld(input);
    }

    void read(Frame frame) {
        Input input = frame.input();
        clearEvents();
        if (rebinding.read(input, frame.delta())) {
            pointer.reset(input);
            ignoreHeld(input);
            return;
        }
        Node before = tree.top.focus;
        if (typing.field() != null) {
            readTyping(frame);
        } else if (before != null) {
            readKeys(input, frame.delta(), before);
        } else {
            ignoreHeld(input);
        }
        readPointer(frame);
        scroll(input, frame.delta());
        focusMoved = tree.top.focus != before;
        Node pointed = showsFocus && tree.top.focus != null ? tree.top.focus : pointer.hovered;
        boolean rests =
                pointed == pointedAt && typing.field() == null && (pointer.held == null || pointer.isTouching());
        pointedSeconds = rests ? pointedSeconds + frame.delta() : 0;
        pointedAt = pointed;
    }

    private void readPointer(Frame frame) {
        pointer.read(frame.input(), frame.delta(), tree.top.root);
        Node target = pointer.held != null ? pointer.held : isMenu && pointer.moved ? pointer.hovered : null;
        if (target != null && (pointer.pressed || isMenu) && tree.top.focusable.contains(target)) {
            tree.top.focus = target;
        }
        showsFocus = isMenu || showsFocus && !pointer.pressed && !pointer.moved;
        if (pointer.pressed && pointer.held != typing.field()) {
            typing.commit(frame.input());
        }
        typing.readPointer(frame.input());
        pressedOutside = pointer.pressed && !tree.top.root.contains(pointer.x, pointer.y);
        if (pointer.pressed && !isMenu && wantsPointer(frame.input())) {
            frame.input().consume(MouseButton.LEFT);
        }
    }

    private void readTyping(Frame frame) {
        Input input = frame.input();
        Node field = typing.field();
        int step = input.composition().isEmpty() ? vertical.step(input, frame.delta()) : 0;
        horizontal.ignoreHeld(input);
        int tab = typing.readKeys(input, frame.window());
        if (field == null) {
            return;
        }
        boolean isInOrder = tree.top.focusable.contains(field);
        if (tab != 0) {
            tabFrom(isInOrder ? tree.top.focusable : tree.top.fields, field, tab);
        } else if (take(input, PAD_DONE)) {
            typing.commit(input);
        } else if (field.kind == NodeKind.NUMBER_FIELD) {
            upOrDown = -step;
        } else if (step != 0 && isInOrder) {
            typing.commit(input);
            move(input, field, Y, step);
        }
    }

    private void readKeys(Input input, float seconds, Node focus) {
        int down = vertical.step(input, seconds);
        int right = horizontal.step(input, seconds);
        if (down != 0) {
            move(input, focus, Y, down);
        }
        if (isMenu || focus.kind == NodeKind.SLIDER) {
            sideways = geometry.mirrored ? -right : right;
            showsFocus |= right != 0;
        } else if (right != 0 && down == 0) {
            move(input, focus, X, right);
        }
        for (int i = 0; i < input.keystrokeCount() && !isMenu; i++) {
            Keystroke stroke = input.keystroke(i);
            if (stroke.key() == KeyCode.TAB && !stroke.alt() && !stroke.control() && tree.top.focus != null) {
                tabFrom(tree.top.focusable, tree.top.focus, stroke.shift() ? -1 : 1);
            }
        }
        tabTurn = (input.pressed(PadButton.RIGHT_SHOULDER) ? 1 : 0) - (input.pressed(PadButton.LEFT_SHOULDER) ? 1 : 0);
        confirmed = take(input, CONFIRM) ? tree.top.focus : null;
        showsFocus |= confirmed != null;
    }

    /**
     * Moves the focus. An arrow key that lands on a text field starts typing there. A gamepad does not, since that
     * would open a screen keyboard.
     */
    private void move(Input input, Node from, int axis, int way) {
        showsFocus = true;
        Node next = FocusNavigation.beside(tree.top, from, axis, way);
        if (next != null) {
            focusOn(next);
            if (next.kind == NodeKind.TEXT_FIELD && input.pressed(way > 0 ? KeyCode.DOWN : KeyCode.UP)) {
                typing.requestTyping(next);
            }
        }
    }

    private void tabFrom(List<Node> order, Node from, int way) {
        showsFocus = true;
        Node next = FocusNavigation.following(order, from, way);
        focusOn(next);
        typing.requestTyping(next);
    }

    private void focusOn(Node node) {
        tree.top.focus = node.pointerOnly ? tree.top.focus : node;
        FocusNavigation.reveal(node);
    }

    private void scroll(Input input, float seconds) {
        int pages = (input.repeated(KeyCode.PAGE_DOWN) ? 1 : 0) - (input.repeated(KeyCode.PAGE_UP) ? 1 : 0);
        float tilt = input.axis(PadAxis.RIGHT_Y);
        Node from = showsFocus && tree.top.focus != null ? tree.top.focus : pointer.hovered;
        Node scroller = (pages != 0 || tilt != 0) && from != null ? from.scroller() : null;
        if (scroller != null) {
            float page = Math.max(scroller.height() - geometry.theme.height, geometry.theme.height);
            scroller.scrollTo(
                    scroller.scroll + pages * page + tilt * seconds * STICK_ROWS_A_SECOND * geometry.theme.height);
        }
    }

    /** Returns whether any of the buttons was pressed, and consumes the press unless this is a menu. */
    private boolean take(Input input, Button[] buttons) {
        boolean any = false;
        for (Button button : buttons) {
            if (input.pressed(button)) {
                any = true;
                if (!isMenu) {
                    input.consume(button);
                }
            }
        }
        return any;
    }

    /** Drops references to widgets that have gone. This is called once the frame's tree is complete. */
    void end() {
        pointer.end(tree);
        Node field = typing.field();
        if (field != null && !(tree.has(field) && field.enabled && field.layer == tree.top)) {
            typing.stop();
        }
        Node listener = rebinding.listener();
        if (listener != null && !(tree.has(listener) && listener.layer == tree.top)) {
            rebinding.stop();
        }
    }

    boolean wantsPointer(Input input) {
        Node under = Pointer.hit(tree.root, input.mouseX(), input.mouseY());
        return tree.top != tree.screen
                || rebinding.listener() != null
                || pointer.isBusy()
                || under != null && Pointer.isSolid(under);
    }

    boolean wantsKeys() {
        return tree.top != tree.screen
                || tree.screen.focus != null
                || typing.field() != null
                || rebinding.listener() != null;
    }

    /** Whether a widget was clicked or confirmed. */
    boolean chose(Node node) {
        return node.enabled && (node == pointer.clicked || node == confirmed);
    }

    boolean confirmed(Node node) {
        return node.enabled && node == confirmed;
    }

    /** Whether the player asked to leave a layer, which must be the top one. */
    boolean canceled(Input input, @Nullable Layer layer) {
        return layer == tree.top && take(input, CANCEL);
    }

    boolean pressedOutside(@Nullable Layer layer) {
        return layer == tree.top && pressedOutside;
    }

    /** Returns this frame's sideways step for a widget: 1 towards its end, -1 towards its start, or 0. */
    int sideways(Node node) {
        return node == tree.top.focus && node.enabled ? sideways : 0;
    }

    /** Returns this frame's step for the number that is being typed: 1, -1 or 0. */
    int upOrDown(Node node) {
        return node == typing.field() ? upOrDown : 0;
    }

    /** Returns the step of the shoulder buttons. Only the first row of tabs that asks gets it. */
    int takeTabTurn(Node tabs) {
        int turn = tabs.layer == tree.top && tabs.enabled ? tabTurn : 0;
        tabTurn -= turn;
        return geometry.mirrored ? -turn : turn;
    }

    boolean hasFocusMoved() {
        return focusMoved;
    }

    boolean showsTooltip(Node node) {
        return node == pointedAt && pointedSeconds >= TOOLTIP_SECONDS && node.firstFrame != node.lastFrame;
    }

    State stateOf(Node node) {
        if (!node.enabled) {
            return State.DISABLED;
        } else if (node == pointer.held && node == pointer.hovered) {
            return State.PRESSED;
        } else if (node == tree.top.focus && showsFocus || node == typing.field() || node == rebinding.listener()) {
            return State.FOCUSED;
        }
        return node == pointer.hovered ? State.HOVERED : State.NORMAL;
    }
}
