package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.Y;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Frame;
import dev.kiln.core.internal.text.Caption;
import dev.kiln.core.widget.Theme.Part;
import dev.kiln.core.widget.Theme.State;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.texture.Picture;

/** Draws nodes that have been laid out. */
final class WidgetPainter {
    private static final float TRACK_HEIGHT = 0.1f;
    private static final float HINT_OPACITY = 0.45f;
    private static final float PILL = Float.POSITIVE_INFINITY;

    private final Geometry geometry;
    private final Theme theme;
    private final Interaction interaction;
    private final Frame frame;
    private final Canvas canvas;

    WidgetPainter(Geometry geometry, Interaction interaction, Frame frame) {
        this.geometry = geometry;
        this.theme = geometry.theme;
        this.interaction = interaction;
        this.frame = frame;
        canvas = frame.canvas();
    }

    void paint(Tree tree) {
        canvas.save().resetTransform();
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < tree.layers.size(); i++) {
                Layer layer = tree.layers.get(i);
                if (layer.type == Layer.Type.TOOLTIP == (pass == 1)) {
                    if (layer.type == Layer.Type.DIALOG) {
                        fill(theme.skin(Part.SCRIM, State.NORMAL), 0, 0, canvas.width(), canvas.height(), 0);
                    }
                    paint(layer.root, 0, canvas.height());
                }
            }
        }
        canvas.restore();
    }

    /**
     * Paints a node and its children, skipping the widgets that lie outside the band from {@code top} to
     * {@code bottom}.
     */
    private void paint(Node node, float top, float bottom) {
        if (!node.kind.isContainer()) {
            if (node.y() < bottom && node.y() + node.height() > top) {
                paintWidget(node);
            }
            return;
        }
        if (node.part != null) {
            boolean touchesAnEdge = node.x() <= 0
                    || node.y() <= 0
                    || node.x() + node.width() >= canvas.width()
                    || node.y() + node.height() >= canvas.height();
            float radius = touchesAnEdge ? 0 : node.part == Part.PANEL ? 1.5f * theme.radius : theme.radius;
            fill(theme.skin(node.part, State.NORMAL), node.x(), node.y(), node.width(), node.height(), radius);
        }
        boolean clips = node.scrollRange > 0;
        if (clips) {
            float edge = Math.min(node.padding, theme.gap / 2);
            canvas.save()
                    .clip(
                            node.x() - theme.gap,
                            node.y() + edge,
                            node.width() + 2 * theme.gap,
                            node.height() - 2 * edge);
        }
        for (int i = 0; i < node.declared; i++) {
            Node child = node.children.get(i);
            if (child.own == null) {
                paint(
                        child,
                        clips ? Math.max(top, node.y()) : top,
                        clips ? Math.min(bottom, node.y() + node.height()) : bottom);
            }
        }
        if (clips) {
            canvas.restore();
            float width = Math.round(0.4f * theme.scrollBarWidth());
            float left = geometry.left(node, node.width() - Math.round((theme.scrollBarWidth() + width) / 2), width);
            Skin skin = theme.skin(Part.SCROLL_BAR, node == interaction.pointer.bar ? State.PRESSED : State.NORMAL);
            fill(skin, left, geometry.thumbTop(node), width, geometry.thumbHeight(node), PILL);
        }
    }

    void paintWidget(Node node) {
        State state = interaction.stateOf(node);
        switch (node.kind) {
            case LABEL -> imageAndLabel(node, 0, false, ink(node, surroundings(node, state)));
            case PARAGRAPH ->
                node.label.draw(
                        canvas,
                        node.x(),
                        node.y(),
                        geometry.mirrored ? Align.RIGHT : Align.LEFT,
                        ink(node, surroundings(node, state)));
            case PICTURE -> image(node, node.x(), node.y(), node.width(), node.height());
            case BUTTON, ITEM, TAB -> button(node, state);
            case TOGGLE -> toggle(node, state);
            case SLIDER -> slider(node, state);
            case TEXT_FIELD, NUMBER_FIELD -> field(node, state);
            case DROP_DOWN -> dropDown(node, state);
            default -> {}
        }
    }

    /** Returns the skin of the panel or tooltip around a node, whose ink is the colour of plain text. */
    private Skin surroundings(Node node, State state) {
        boolean isTooltip = node.layer != null && node.layer.type == Layer.Type.TOOLTIP;
        return theme.skin(isTooltip ? Part.TOOLTIP : Part.PANEL, state == State.DISABLED ? state : State.NORMAL);
    }

    private static int ink(Node node, Skin skin) {
        return node.options.color == Colors.CLEAR || !node.enabled ? skin.ink() : node.options.color;
    }

    private void button(Node node, State state) {
        Skin skin = theme.skin(
                node.kind == NodeKind.BUTTON ? Part.BUTTON : node.selected ? Part.SELECTED : Part.ITEM, state);
        fill(skin, node.x(), node.y(), node.width(), node.height(), theme.radius);
        boolean centered = node.kind != NodeKind.ITEM || node.label.isEmpty();
        imageAndLabel(node, centered ? 0 : theme.inset(), centered, ink(node, skin));
    }

    private void imageAndLabel(Node node, float inset, boolean centered, int ink) {
        float side = geometry.imageSide(node);
        float imageRoom = node.label.isEmpty() && node.options.hasImage() ? side : geometry.imageRoom(node);
        float spare = node.width() - imageRoom - node.label.width();
        float start = !centered ? inset : interaction.isMenu ? spare / 2 : Math.max(0, spare / 2);
        if (node.options.hasImage()) {
            image(node, geometry.left(node, start, side), node.middle(Y) - side / 2, side, side);
        }
        text(node, node.label, start + imageRoom, node.width() - inset / 2, ink);
    }

    /** Draws a node's drawing, or its picture as large as fits without changing its aspect ratio. */
    private void image(Node node, float x, float y, float width, float height) {
        if (node.options.drawing != null) {
            node.options.drawing.draw(canvas.save(), x, y, width, height);
            canvas.restore();
        } else if (node.options.picture != null) {
            Picture picture = node.options.picture.get();
            float scale = Math.min(width / picture.width(), height / picture.height());
            canvas.sprite(node.options.picture)
                    .centered()
                    .scale(scale)
                    .tint(Colors.fade(Colors.WHITE, node.enabled ? 1 : HINT_OPACITY))
                    .drawAt(x + width / 2, y + height / 2);
        }
    }

    private void toggle(Node node, State state) {
        float thickness = geometry.switchThickness();
        float knob = theme.knobRadius();
        float end = node.width() - Math.max(theme.rowPadding + knob, thickness / 2);
        float start = end - geometry.switchTravel();
        row(node, state, start - thickness / 2);
        Skin track = theme.skin(node.selected ? Part.ACCENT : Part.TRACK, state);
        bar(node, track, start, end, thickness);
        if (!node.selected) {
            bar(node, theme.skin(Part.KNOB, state), start, start, 2 * knob);
        } else if (theme.skin(Part.KNOB, state).picture() != null) {
            bar(node, theme.skin(Part.KNOB, state), end, end, 2 * knob);
        } else {
            canvas.circle(geometry.left(node, end, 0), node.middle(Y), knob, track.ink());
        }
    }

    private void slider(Node node, State state) {
        float start = geometry.trackStart(node);
        float end = geometry.trackEnd(node);
        float knob = start + (end - start) * (float) node.amount;
        row(node, state, geometry.controlStart(node) - theme.gap / 2);
        bar(node, theme.skin(Part.TRACK, state), start, end, TRACK_HEIGHT * theme.height);
        bar(node, theme.skin(Part.ACCENT, state), start, knob, TRACK_HEIGHT * theme.height);
        bar(node, theme.skin(Part.KNOB, state), knob, knob, 2 * theme.knobRadius());
    }

    /**
     * Draws the background and label of a toggle or a slider. With no padding, the background reaches a little beyond
     * the widget, so that the label lines up with those around it.
     */
    private void row(Node node, State state, float labelEnd) {
        Skin skin = theme.skin(Part.ROW, state);
        float beyond = theme.rowPadding == 0 ? theme.gap : 0;
        fill(skin, node.x() - beyond, node.y(), node.width() + 2 * beyond, node.height(), theme.radius);
        text(node, node.label, theme.rowPadding, labelEnd, ink(node, skin));
    }

    /** Draws a pill around the line between two distances along a widget. */
    private void bar(Node node, Skin skin, float from, float to, float thickness) {
        float length = to - from + thickness;
        fill(
                skin,
                geometry.left(node, from - thickness / 2, length),
                node.middle(Y) - thickness / 2,
                length,
                thickness,
                PILL);
    }

    private void field(Node node, State state) {
        Skin skin = control(node, Part.FIELD, state);
        if (node == interaction.typing.field()) {
            interaction.typing.view.draw(frame, node, skin.ink());
            if (!node.showsHint || !frame.input().composition().isEmpty()) {
                return;
            }
        }
        int ink = Colors.fade(skin.ink(), node.showsHint ? HINT_OPACITY : 1);
        text(node, node.value, geometry.controlStart(node) + theme.inset(), node.width() - theme.inset() / 2, ink);
    }

    private void dropDown(Node node, State state) {
        Skin skin = control(node, Part.BUTTON, state);
        float reach = 0.12f * theme.height;
        float tip = node.width() - theme.inset() - reach;
        text(node, node.value, geometry.controlStart(node) + theme.inset(), tip - 2 * reach, skin.ink());
        float x = geometry.left(node, tip, 0);
        float y = node.middle(Y) + reach / 2;
        canvas.shape(skin.ink()).rounded(reach).line(x - reach, y - reach, x, y, reach / 2.5f);
        canvas.shape(skin.ink()).rounded(reach).line(x + reach, y - reach, x, y, reach / 2.5f);
    }

    /** Draws the label and the box beside it, and gives the box's skin. */
    private Skin control(Node node, Part part, State state) {
        float start = geometry.controlStart(node);
        text(node, node.label, 0, start - theme.gap / 2, ink(node, surroundings(node, state)));
        Skin skin = theme.skin(part, state);
        fill(
                skin,
                geometry.left(node, start, node.width() - start),
                node.y(),
                node.width() - start,
                node.height(),
                theme.radius);
        return skin;
    }

    /** Draws a caption between two places along a widget, cut off if it is too long. */
    private void text(Node node, Caption caption, float start, float end, int ink) {
        if (caption.isEmpty()) {
            return;
        }
        boolean clips = start + caption.width() > end + 1 && !interaction.isMenu;
        if (clips) {
            float room = Math.max(0, end - start);
            canvas.save().clip(geometry.left(node, start, room), node.y(), room, node.height());
        }
        float left = geometry.left(node, start, caption.width());
        caption.draw(canvas, left, node.middle(Y) - caption.height() / 2, Align.LEFT, ink);
        if (clips) {
            canvas.restore();
        }
    }

    private void fill(Skin skin, float x, float y, float width, float height, float radius) {
        if (skin.picture() != null) {
            canvas.draw(skin.picture(), x, y, width, height, skin.fill());
        } else if ((skin.fill() & 0xFF) != 0) {
            canvas.shape(skin.fill()).rounded(radius).rect(x, y, width, height);
        }
        if ((skin.border() & 0xFF) != 0) {
            canvas.shape(skin.border())
                    .rounded(radius)
                    .stroke(Math.max(1, theme.height / 28))
                    .rect(x, y, width, height);
        }
    }
}
