package dev.kiln.core.widget;

import dev.kiln.core.input.Action;
import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.internal.text.NumberText;
import dev.kiln.core.storage.StorageException;
import dev.kiln.core.widget.Theme.Part;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The behaviour of each widget. Each method declares a widget, applies its input, and returns its new value. */
final class Widgets {
    private static final float TOOLTIP_SCALE = 0.85f;

    /** How many key presses cross a slider that has no step of its own. */
    private static final int SLIDER_STEPS = 10;

    /** The distance that changes a dragged number by one step, as a multiple of a widget's height. */
    private static final float SCRUB = 0.15f;

    private final Tree tree;
    private final Geometry geometry;
    private final Theme theme;
    private final Interaction interaction;
    private final Pointer pointer;
    private final FieldEditor typing;
    private final Lists lists;
    private final StringBuilder digits = new StringBuilder();
    private double scrubbedFrom;

    @Nullable
    Node latest;

    Widgets(Tree tree, Geometry geometry, Interaction interaction, Lists lists) {
        this.tree = tree;
        this.geometry = geometry;
        this.theme = geometry.theme;
        this.interaction = interaction;
        this.lists = lists;
        pointer = interaction.pointer;
        typing = interaction.typing;
    }

    /**
     * Declares a widget. One that takes input is identified by its label. Others are identified by their order, so that
     * their text may change.
     */
    Node add(NodeKind kind, CharSequence label) {
        Node node = tree.add(kind, kind.takesInput() ? hash(label) : 0);
        node.label.set(label);
        if (node.options.tooltip != null && interaction.showsTooltip(node)) {
            tree.enter(node);
            Node tip = tree.pushLayer(Layer.Type.TOOLTIP, NodeKind.COLUMN, 0);
            tip.part = Part.TOOLTIP;
            tip.padding = theme.gap;
            tree.next.textScale = TOOLTIP_SCALE;
            tree.add(NodeKind.PARAGRAPH, 0).label.set(node.options.tooltip);
            tree.pop();
            tree.pop();
        }
        latest = node;
        return node;
    }

    static int hash(CharSequence text) {
        if (text instanceof String) {
            return text.hashCode();
        }
        int hash = 0;
        for (int at = 0; at < text.length(); at++) {
            hash = 31 * hash + text.charAt(at);
        }
        return hash;
    }

    boolean button(NodeKind kind, CharSequence label, boolean selected) {
        Node node = add(kind, label);
        node.selected = selected;
        return interaction.chose(node);
    }

    /** Declares an item. In a list it fills its row. */
    boolean item(CharSequence label, boolean selected) {
        if (lists.isInRow() && tree.next.size[Node.X] < 0) {
            tree.next.grow = Math.max(tree.next.grow, 1);
            tree.next.size[Node.Y] = (float) Objects.requireNonNull(tree.open().parent).amount;
        }
        return button(NodeKind.ITEM, label, selected);
    }

    boolean toggle(CharSequence label, boolean on) {
        Node node = add(NodeKind.TOGGLE, label);
        int sideways = interaction.sideways(node);
        node.selected = sideways != 0 ? sideways > 0 : on != interaction.chose(node);
        return node.selected;
    }

    float slider(CharSequence label, float value, float least, float most, float step) {
        checkRange(least, most, step);
        Node node = add(NodeKind.SLIDER, label);
        double span = (double) most - least;
        double moved = value;
        float start = geometry.trackStart(node);
        if (pointer.drags(node) && geometry.along(node, pointer.pressX) >= start - theme.height / 2) {
            moved = least
                    + span * (geometry.along(node, pointer.x) - start) / Math.max(1, geometry.trackEnd(node) - start);
            moved = step > 0 ? NumberText.step(least, step, Math.rint((moved - least) / step)) : moved;
        } else if (interaction.sideways(node) != 0 && span > 0) {
            double stride = step > 0 ? step : (float) (span / SLIDER_STEPS);
            moved = NumberText.step(least, stride, Math.round((value - least) / stride) + interaction.sideways(node));
        }
        moved = moved >= least ? Math.min(moved, most) : least;
        node.amount = span > 0 ? (moved - least) / span : 0;
        return (float) moved;
    }

    private static void checkRange(double least, double most, double step) {
        if (!(least <= most && step >= 0 && Double.isFinite(step))) {
            throw new IllegalArgumentException("a range cannot run from " + least + " to " + most + " in steps of "
                    + step + "; give the least value first, and a step from 0 up");
        }
    }

    String textField(Input input, CharSequence label, String text) {
        Node node = add(NodeKind.TEXT_FIELD, label);
        String edited = typing.editOf(node);
        String value = edited != null ? edited : text;
        if (node == typing.field() && !value.equals(typing.buffer.text())) {
            typing.buffer.adopt(value);
        } else if (node != typing.field() && node.enabled) {
            if (pointer.drags(node) && (pointer.pressed || pointer.clicked == node)) {
                typing.start(node, value);
                typing.readPointer(input);
            } else if (interaction.confirmed(node) || typing.isRequested(node)) {
                typing.start(node, value);
            }
        }
        node.showsHint = value.isEmpty() && node.options.hint != null;
        node.value.set(value.isEmpty() && node.options.hint != null ? node.options.hint : value);
        return value;
    }

    /**
     * Declares a number field. A value that the player does not change is returned as it is, even if it lies outside
     * the range.
     */
    double numberField(CharSequence label, double value, double least, double most, double step, boolean whole) {
        checkRange(least, most, step);
        Node node = add(NodeKind.NUMBER_FIELD, label);
        String edited = typing.editOf(node);
        double typed = edited == null ? Double.NaN : NumberText.parse(edited);
        double wanted = Double.isNaN(typed) ? value : typed;
        boolean onLabel = geometry.along(node, pointer.pressX) < geometry.controlStart(node);
        scrubbedFrom = pointer.pressed && pointer.held == node ? value : scrubbedFrom;
        boolean stepped = interaction.upOrDown(node) != 0;
        if (stepped) {
            wanted = NumberText.step(wanted, step, interaction.upOrDown(node));
        } else if (pointer.drags(node) && onLabel && node != typing.field()) {
            float distance = geometry.along(node, pointer.x) - geometry.along(node, pointer.pressX);
            wanted = NumberText.step(scrubbedFrom, step, (int) (distance / (SCRUB * theme.height)));
        }
        double within = Math.max(least, Math.min(wanted, most));
        double result = (float) wanted == (float) value && !whole || wanted == value
                ? value
                : whole ? Math.rint(within) : (float) within;
        boolean clicked =
                pointer.clicked == node && !onLabel || interaction.confirmed(node) || typing.isRequested(node);
        boolean starts = stepped || clicked && node.enabled && node != typing.field();
        if (result != node.amount || starts) {
            node.amount = result;
            digits.setLength(0);
            NumberText.format(result, digits);
            node.value.set(digits);
        }
        if (stepped) {
            typing.buffer.open(digits.toString());
        } else if (starts) {
            typing.start(node, digits.toString());
        }
        node.showsHint = false;
        return result;
    }

    int dropDown(Input input, CharSequence label, List<? extends CharSequence> choices, int chosen) {
        Node node = add(NodeKind.DROP_DOWN, label);
        boolean opens = interaction.chose(node) && !choices.isEmpty();
        int result = chosen;
        node.open = node.enabled && (node.open || opens);
        if (node.open) {
            tree.enter(node);
            Node popup = lists.open(tree.pushLayer(Layer.Type.POPUP, NodeKind.LIST, 0), choices.size());
            popup.part = Part.POPUP;
            popup.padding = theme.gap / 2;
            if (opens) {
                lists.reveal(chosen);
            }
            for (int row = lists.nextRow(); row >= 0; row = lists.nextRow()) {
                tree.next.autofocus = opens && row == chosen;
                if (item(choices.get(row), row == chosen)) {
                    result = row;
                    node.open = false;
                }
            }
            node.open &= !interaction.pressedOutside(popup.own) && !interaction.canceled(input, popup.own);
            tree.pop();
            tree.pop();
            if (!node.open) {
                tree.withdraw(popup);
            }
        }
        node.value.set(result >= 0 && result < choices.size() ? choices.get(result) : "");
        latest = node;
        return result;
    }

    int tabs(List<? extends CharSequence> titles, int chosen) {
        Node row = tree.push(NodeKind.ROW, 1);
        row.padding = 0;
        row.gap = theme.gap / 2;
        int turn = interaction.takeTabTurn(row);
        int result = turn == 0 || titles.isEmpty() ? chosen : Math.floorMod(chosen + turn, titles.size());
        for (int tab = 0; tab < titles.size(); tab++) {
            tree.next.grow = 1;
            tree.next.hasId = true;
            tree.next.id = tab;
            result = button(NodeKind.TAB, titles.get(tab), false) ? tab : result;
        }
        for (int tab = 0; tab < titles.size(); tab++) {
            row.children.get(tab).selected = tab == result;
        }
        tree.pop();
        return result;
    }

    boolean binding(Input input, Action action, int place) {
        if (!tree.next.hasId) {
            tree.next.hasId = true;
            tree.next.id = 31 * action.name().hashCode() + place;
        }
        Node node = add(NodeKind.BUTTON, nameOf(input, action, place));
        Button answer = interaction.rebinding.answer(node);
        if (answer != null) {
            try {
                action.bind(place, answer);
            } catch (StorageException e) {
                System.err.println("kiln: " + e.getMessage());
            }
        } else if (interaction.chose(node)) {
            interaction.rebinding.start(node);
        }
        if (node == interaction.rebinding.listener()) {
            node.label.set(node.options.hint == null ? "Press a button" : node.options.hint);
        } else if (answer != null) {
            node.label.set(nameOf(input, action, place));
        }
        return answer != null;
    }

    private static String nameOf(Input input, Action action, int place) {
        return place < action.buttons().size() ? input.nameOf(action.buttons().get(place)) : "-";
    }
}
