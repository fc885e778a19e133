package dev.kiln.core.widget;

import static dev.kiln.core.widget.Node.X;
import static dev.kiln.core.widget.Node.Y;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.pack.texture.Picture;

/**
 * Gives the natural size of each kind of widget, and the positions of its parts. Distances along a widget count from
 * its start, which is its right side in a mirrored layout.
 */
final class Geometry {
    // These are multiples of a widget's height.
    private static final float CONTROL_WIDTH = 4.5f;
    private static final float NUMBER_WIDTH = 2.5f;
    private static final float SWITCH_TRAVEL = 0.42f;
    private static final float WIDEST_PARAGRAPH = 12;

    /** The thickness of a toggle's track, as a multiple of its knob's radius. */
    private static final float SWITCH_THICKNESS = 2.6f;

    final Theme theme;
    boolean mirrored;

    Geometry(Theme theme) {
        this.theme = theme;
    }

    float naturalWidth(Node node, Canvas canvas) {
        float em = theme.textSize * node.options.textScale;
        float label = node.label.measure(canvas, theme.font, em);
        return switch (node.kind) {
            case LABEL -> label + imageRoom(node);
            case PARAGRAPH -> Math.min(label, WIDEST_PARAGRAPH * theme.height);
            case PICTURE -> pictureSide(node, X);
            case BUTTON, ITEM, TAB -> node.label.isEmpty() ? theme.height : label + imageRoom(node) + 2 * theme.inset();
            case TOGGLE -> label + theme.gap + switchTravel() + switchThickness() + 2 * theme.rowPadding;
            case SLIDER -> withLabel(node, CONTROL_WIDTH * theme.height);
            case TEXT_FIELD, NUMBER_FIELD, DROP_DOWN -> {
                float value = node.value.measure(canvas, theme.font, em);
                float least = (node.kind == NodeKind.NUMBER_FIELD ? NUMBER_WIDTH : CONTROL_WIDTH) * theme.height;
                yield withLabel(
                        node, node.kind.isField() ? least : Math.max(least, value + theme.height + theme.inset()));
            }
            default -> 0;
        };
    }

    /** Returns a widget's natural height. Its width must have been settled, because text may wrap. */
    float naturalHeight(Node node, Canvas canvas) {
        return switch (node.kind) {
            case SPACE -> 0;
            case LABEL -> node.label.height();
            case PARAGRAPH -> node.label.wrap(canvas, node.width());
            case PICTURE -> pictureSide(node, Y);
            default -> Math.max(theme.height, node.label.height());
        };
    }

    /** Returns one side of a picture. If only the other side was given, the picture keeps its aspect ratio. */
    private float pictureSide(Node node, int axis) {
        if (node.options.picture == null) {
            return theme.height;
        }
        Picture picture = node.options.picture.get();
        float own = axis == X ? picture.originalWidth() : picture.originalHeight();
        float other = axis == X ? picture.originalHeight() : picture.originalWidth();
        return node.options.size[1 - axis] < 0 ? own : own * node.options.size[1 - axis] / other;
    }

    private float withLabel(Node node, float control) {
        return node.label.isEmpty()
                ? control
                : Math.max((node.label.width() + theme.gap) / theme.labelShare, control / (1 - theme.labelShare));
    }

    /** The side of an icon's square. */
    float imageSide(Node node) {
        float height = node.options.size[Y] < 0 ? theme.height : node.options.size[Y];
        return node.kind == NodeKind.LABEL ? node.label.height() : Math.round(0.75f * height);
    }

    /** Returns the room that an icon takes before its label, or 0 if there is none. */
    float imageRoom(Node node) {
        return node.options.hasImage() ? imageSide(node) + theme.inset() / 2 : 0;
    }

    /** Returns the distance along a widget at which its control begins, after the label. */
    float controlStart(Node node) {
        return node.label.isEmpty() && theme.rowPadding == 0 ? 0 : Math.round(node.width() * theme.labelShare);
    }

    /** Returns the distance along a slider at which its knob lies when the value is least. */
    float trackStart(Node node) {
        return controlStart(node) + Math.max(0, theme.knobRadius() - theme.rowPadding);
    }

    float trackEnd(Node node) {
        return node.width() - Math.max(theme.knobRadius(), theme.rowPadding);
    }

    float switchTravel() {
        return SWITCH_TRAVEL * theme.height;
    }

    float switchThickness() {
        return SWITCH_THICKNESS * theme.knobRadius();
    }

    /** The x of the left side of something that begins this far along a widget. */
    float left(Node node, float start, float width) {
        return node.x() + (mirrored ? node.width() - start - width : start);
    }

    /** How far along a widget an x lies. */
    float along(Node node, float x) {
        return mirrored ? node.x() + node.width() - x : x - node.x();
    }

    float thumbHeight(Node scroller) {
        float room = scroller.height() - theme.gap;
        return (float) Math.min(room, Math.max(theme.height * 0.6f, room * room / (room + scroller.scrollRange)));
    }

    /** How far the thumb of a scroll bar can move. */
    float thumbTravel(Node scroller) {
        return Math.max(1, scroller.height() - theme.gap - thumbHeight(scroller));
    }

    float thumbTop(Node scroller) {
        return scroller.y() + theme.gap / 2 + (float) (scroller.scroll / scroller.scrollRange) * thumbTravel(scroller);
    }
}
