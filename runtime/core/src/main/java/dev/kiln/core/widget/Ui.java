package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Frame;
import dev.kiln.core.input.Action;
import dev.kiln.core.widget.Theme.Part;
import dev.kiln.pack.texture.Picture;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Widgets for keyboard, gamepad, mouse and touch. Each frame declares them anew, and each call says what the player did
 * with its widget, so the game keeps its own values. A steady frame allocates nothing.
 *
 * <pre>{@code
 * ui.begin(frame);
 * ui.width(400).panel();
 * name = ui.textField("Name", name);
 * volume = ui.slider("Volume", volume);
 * if (ui.button("Back") || ui.canceled()) {
 *     leave();
 * }
 * ui.end();
 * ui.end();
 * }</pre>
 *
 * Calls that return the {@code Ui} describe the next widget or container. The last {@link #end} lays all of them out and
 * draws them. A {@code Ui} that was not shown in the previous frame opens afresh, and ignores that frame's input.
 */
public final class Ui {
    final Interaction interaction;

    private final Theme theme;
    private final Tree tree = new Tree();
    private final Geometry geometry;
    private final Lists lists;
    private final Widgets widgets;
    private @Nullable Shown shown;
    private long shownFrame = Long.MIN_VALUE;
    private boolean isFresh;

    private record Shown(Frame frame, Layout layout, WidgetPainter painter) {}

    /** Makes a user interface whose widgets look as the theme says. */
    public Ui(Theme theme) {
        this.theme = theme;
        geometry = new Geometry(theme);
        interaction = new Interaction(tree, geometry);
        lists = new Lists(tree, theme);
        widgets = new Widgets(tree, geometry, interaction, lists);
    }

    /** Mirrors the layout, sliders and arrows from now on, for a language that runs from right to left. */
    public void rightToLeft(boolean on) {
        geometry.mirrored = on;
    }

    /** Takes the frame's input, and opens a {@link #stack} that fills the safe area of the canvas. */
    public void begin(Frame frame) {
        if (tree.isOpen()) {
            tree.abandon();
            shownFrame = Long.MIN_VALUE;
            throw new IllegalStateException(
                    "the last frame's widgets were not ended; call end() for each container, and once more for begin");
        }
        if (shown == null || shown.frame() != frame) {
            shown = new Shown(
                    frame, new Layout(geometry, frame.canvas()), new WidgetPainter(geometry, interaction, frame));
        }
        isFresh = frame.number() != shownFrame + 1;
        if (isFresh) {
            tree.clear();
            interaction.open(frame);
        } else {
            interaction.read(frame);
        }
        shownFrame = frame.number();
        lists.screenHeight = frame.canvas().height();
        widgets.latest = null;
        tree.begin();
    }

    /**
     * Closes the container that was opened last. The call that matches {@link #begin} lays out and draws all widgets,
     * ignoring any camera.
     */
    public void end() {
        if (lists.isInRow()) {
            tree.pop();
        }
        tree.pop();
        if (!tree.isOpen()) {
            Shown now = shown();
            now.layout().run(tree, now.frame().window());
            interaction.end();
            interaction.typing.view.keepTextInput(now.frame(), interaction.typing.field() != null);
            now.painter().paint(tree);
        }
    }

    // Options for the next widget or container.

    /** Fixes the next widget's width, which otherwise fits its contents or its container. */
    public Ui width(float width) {
        tree.next.size[Node.X] = Math.max(0, width);
        return this;
    }

    /** Fixes the next widget's height. */
    public Ui height(float height) {
        tree.next.size[Node.Y] = Math.max(0, height);
        return this;
    }

    /** Gives the next widget an equal share of the spare room in its row or column. In a stack, it fills the stack. */
    public Ui grow() {
        return grow(1);
    }

    /** Gives the next widget a share of the spare room, in proportion to a weight. A plain {@link #grow()} is 1. */
    public Ui grow(float weight) {
        tree.next.grow = Math.max(0, weight);
        return this;
    }

    /** Places the next widget in its stack or cell, or across its row or column, at its own size. */
    public Ui anchor(Anchor anchor) {
        tree.next.anchor = anchor;
        return this;
    }

    /** Moves the next widget from its place, towards the end and down. */
    public Ui offset(float x, float y) {
        tree.next.offset[Node.X] = x;
        tree.next.offset[Node.Y] = y;
        return this;
    }

    /** Sets the room inside the next container's edges. By default only panels and dialogs have any. */
    public Ui padding(float padding) {
        tree.next.padding = Math.max(0, padding);
        return this;
    }

    /** Sets the room between a container's children, which is otherwise the theme's. */
    public Ui gap(float gap) {
        tree.next.gap = Math.max(0, gap);
        return this;
    }

    /** Multiplies the size of the next widget's text, as for a heading. */
    public Ui textScale(float factor) {
        tree.next.textScale = factor;
        return this;
    }

    /** Sets the colour of the next widget's label. */
    public Ui color(int color) {
        tree.next.color = color;
        return this;
    }

    /** Puts a picture before the text of a label, a button or an item. */
    public Ui icon(Asset<? extends Picture> picture) {
        tree.next.picture = picture;
        return this;
    }

    /** Puts a drawing of the game's own before the text of a label, a button or an item. */
    public Ui icon(Drawing drawing) {
        tree.next.drawing = drawing;
        return this;
    }

    /** Gives a widget a text that shows when the pointer, a finger or the focus rests on it. */
    public Ui tooltip(CharSequence text) {
        tree.next.tooltip = text;
        return this;
    }

    /** Sets the text that an empty text field shows, or that a binding shows while it waits for a button. */
    public Ui hint(CharSequence text) {
        tree.next.hint = text;
        return this;
    }

    /** Sets how many chars can be typed into the next text field. The default is 1,000. */
    public Ui limit(int chars) {
        tree.next.limit = chars;
        return this;
    }

    /** If false, greys out the next widget with all that is in it, and keeps input from it. */
    public Ui enabled(boolean enabled) {
        tree.next.enabled = enabled;
        return this;
    }

    /**
     * Gives the next widget the focus when it appears, and starts typing if it is a field. By default the first widget
     * has the focus.
     */
    public Ui autofocus() {
        tree.next.autofocus = true;
        return this;
    }

    /**
     * Keeps the focus off the next widget and all that is in it, so that the game still gets the keys and the gamepad.
     */
    public Ui pointerOnly() {
        tree.next.pointerOnly = true;
        return this;
    }

    /**
     * Identifies the next widget by a number instead of by its label. Use it for a widget whose label keeps changing.
     */
    public Ui id(int id) {
        tree.next.id = id;
        tree.next.hasId = true;
        return this;
    }

    // Containers. Each needs an end().

    /** Opens a container whose children lie side by side. */
    public void row() {
        open(tree.push(NodeKind.ROW, 0), 0);
    }

    /** Opens a container whose children lie one below another, and are as wide as it is. */
    public void column() {
        open(tree.push(NodeKind.COLUMN, 0), 0);
    }

    /** Opens a container that is filled row by row. Each column is as wide as its widest cell, and shares what is spare. */
    public void grid(int columns) {
        if (columns < 1) {
            throw new IllegalArgumentException("a grid cannot have " + columns + " columns; give 1 or more");
        }
        open(tree.push(NodeKind.GRID, 0), 0).count = columns;
    }

    /** Opens a container whose children lie over one another, each at its anchor or else in the middle. */
    public void stack() {
        open(tree.push(NodeKind.STACK, 0), 0);
    }

    /** Opens a column that scrolls when it has too little room. */
    public void scroll() {
        open(tree.push(NodeKind.COLUMN, 1), 0).scrolls = true;
    }

    /** Opens a column on a background, which scrolls when it has too little room. */
    public void panel() {
        asPanel(tree.push(NodeKind.COLUMN, 2));
    }

    /** Opens a panel with a title, on top of everything else. It takes all input for as long as it is declared. */
    public void dialog(CharSequence title) {
        asPanel(tree.pushLayer(Layer.Type.DIALOG, NodeKind.COLUMN, Widgets.hash(title)));
        if (title.length() > 0) {
            textScale(1.25f).label(title);
        }
    }

    /**
     * Opens a scrolling list, which costs only its rows in sight. Each is a {@link #row} of a widget's height:
     *
     * <pre>{@code
     * ui.grow().list(names.size());
     * for (int row = ui.nextRow(); row >= 0; row = ui.nextRow()) {
     *     chosen = ui.item(names.get(row), row == chosen) ? row : chosen;
     * }
     * ui.end();
     * }</pre>
     */
    public void list(int rows) {
        list(rows, theme.height);
    }

    /** Opens a {@linkplain #list(int) scrolling list} whose rows have this height. */
    public void list(int rows, float rowHeight) {
        lists.open(tree.push(NodeKind.LIST, 0), rows, rowHeight);
    }

    /** Opens the list's next visible row and returns its number, or returns -1 after the last one. */
    public int nextRow() {
        return lists.nextRow();
    }

    /** Scrolls the list that was just opened so that a row is in sight. */
    public void reveal(int row) {
        lists.reveal(row);
    }

    private Node open(Node container, float padding) {
        container.padding = container.options.padding < 0 ? padding : container.options.padding;
        container.gap = container.options.gap < 0 ? theme.gap : container.options.gap;
        return container;
    }

    private void asPanel(Node column) {
        open(column, 2 * theme.gap).scrolls = true;
        column.part = Part.PANEL;
    }

    // Widgets. One with an empty label gives all of its width to its control.

    /** Leaves empty room. It takes all that is spare, unless it is given a size. */
    public void space() {
        if (tree.next.size[Node.X] < 0 && tree.next.size[Node.Y] < 0 && tree.next.grow == 0) {
            grow();
        }
        tree.add(NodeKind.SPACE, 0);
    }

    /** Shows text, which is cut off if it has too little room. */
    public void label(CharSequence text) {
        widgets.add(NodeKind.LABEL, text);
    }

    /** Shows text that wraps. */
    public void paragraph(CharSequence text) {
        widgets.add(NodeKind.PARAGRAPH, text);
    }

    /** Shows a picture at its own size. If it is given a width or a height, it is as large as fits. */
    public void picture(Asset<? extends Picture> picture) {
        icon(picture).widgets.add(NodeKind.PICTURE, "");
    }

    /** Reserves a rectangle that the game draws into when the widgets are drawn. The pointer passes through it. */
    public void drawing(Drawing drawing) {
        icon(drawing).widgets.add(NodeKind.PICTURE, "");
    }

    /** Shows a button, and says whether it was chosen. */
    public boolean button(CharSequence label) {
        return widgets.button(NodeKind.BUTTON, label, false);
    }

    /** Shows an item that can be selected, as in a list, and returns whether it was chosen. */
    public boolean item(CharSequence label, boolean selected) {
        return widgets.item(label, selected);
    }

    /** Shows a switch, and gives its new value. */
    public boolean toggle(CharSequence label, boolean on) {
        return widgets.toggle(label, on);
    }

    /** Shows a slider from 0 to 1, which keys move in tenths, and gives its new value. */
    public float slider(CharSequence label, float value) {
        return widgets.slider(label, value, 0, 1, 0);
    }

    /** Shows a slider over a range, and gives its new value. A step of 0 lets the pointer choose any value. */
    public float slider(CharSequence label, float value, float least, float most, float step) {
        return widgets.slider(label, value, least, most, step);
    }

    /** Shows a whole number that can be typed, stepped by Up and Down, or dragged by its label; gives its new value. */
    public int numberField(CharSequence label, int value, int least, int most) {
        return (int) widgets.numberField(label, value, least, most, 1, true);
    }

    /** Shows a number that can be typed, or changed in steps by Up, Down and dragging its label; gives its new value. */
    public float numberField(CharSequence label, float value, float least, float most, float step) {
        return (float) widgets.numberField(label, value, least, most, step, false);
    }

    /**
     * Shows a line of text that can be edited, and returns its new value. That is the same string unless the player
     * changed it.
     */
    public String textField(CharSequence label, String text) {
        return widgets.textField(shown().frame().input(), label, text);
    }

    /**
     * Shows the current choice, which opens a list of all choices when it is pressed. Returns the index of the new
     * choice.
     */
    public int dropDown(CharSequence label, List<? extends CharSequence> choices, int chosen) {
        return widgets.dropDown(shown().frame().input(), label, choices, chosen);
    }

    /** Shows a row of tabs, which a pad's shoulder buttons also turn, and gives the index of the new choice. */
    public int tabs(List<? extends CharSequence> titles, int chosen) {
        return widgets.tabs(titles, chosen);
    }

    /**
     * Shows one of an action's buttons. When it is chosen, the next button that the player presses is bound in its
     * place. Returns whether that happened in this frame.
     */
    public boolean binding(Action action, int place) {
        return widgets.binding(shown().frame().input(), action, place);
    }

    // Queries.

    /** Whether Enter has ended the typing in the field that was just declared. */
    public boolean submitted() {
        return interaction.typing.wasSubmitted(widgets.latest);
    }

    /**
     * Whether the player pressed Escape or a pad's east button to leave the open dialog, or to leave the screen if this
     * is called outside a dialog.
     */
    public boolean canceled() {
        return !isFresh
                && interaction.canceled(shown().frame().input(), tree.isOpen() ? tree.open().layer : tree.screen);
    }

    /** Whether the focus moved to another widget in this frame. Use it to play a sound. */
    public boolean focusMoved() {
        return interaction.hasFocusMoved();
    }

    /**
     * Whether a field is being typed into or a widget is being dragged. An editor can use this to make the whole edit
     * one step to undo.
     */
    public boolean isEditing() {
        return isShown() && (interaction.typing.field() != null || interaction.pointer.isBusy());
    }

    /**
     * Whether the game should ignore the pointer, because it is on a widget or a panel, or a dialog is open. This can
     * be asked at any time.
     */
    public boolean wantsPointer() {
        return isShown() && interaction.wantsPointer(shown().frame().input());
    }

    /** Whether the game should leave the keys and the pad alone: a widget has the focus, or a dialog is open. */
    public boolean wantsKeys() {
        return isShown() && interaction.wantsKeys();
    }

    /** Stops any typing at once, and so puts a screen keyboard away. A frame that does not show the field does so too. */
    public void stopTyping() {
        interaction.typing.stop();
        if (shown != null) {
            interaction.typing.view.keepTextInput(shown.frame(), false);
        }
    }

    /**
     * Finds where a widget lay in the latest frame, for a test or a tutorial. It gives the top layer's first widget
     * with this label or value.
     */
    public Optional<Rect> find(CharSequence text) {
        return Optional.ofNullable(tree.find(text))
                .map(node -> new Rect(node.x(), node.y(), node.width(), node.height()));
    }

    /**
     * Draws the latest widget at once, in a given place. A {@link Menu} needs this, because it has no call that ends
     * its frame.
     */
    void drawLatest(float x, float y, float width, float height) {
        if (widgets.latest != null) {
            shown().layout().put(widgets.latest, x, y, width, height);
            shown().painter().paintWidget(widgets.latest);
        }
    }

    /** Ends a {@link Menu}'s frame, just before its next one begins. */
    void endUndrawn() {
        if (tree.isOpen()) {
            tree.pop();
            interaction.end();
        }
    }

    private boolean isShown() {
        return shown != null && shown.frame().number() <= shownFrame + 1;
    }

    private Shown shown() {
        if (shown == null) {
            throw new IllegalStateException("widgets come between begin(frame) and its end(); call begin first");
        }
        return shown;
    }
}
