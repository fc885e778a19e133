package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;

/**
 * The detailed way to draw a shape. Chain what differs from a sharp, filled one, and end with the shape:
 *
 * <pre>{@code
 * canvas.shape(0xFFCC00FF).rounded(8).stroke(2).rect(x, y, 200, 48);
 * }</pre>
 *
 * Every shape is one quad that holds a box's distance field, so it has a smooth edge at any size and joins any batch.
 */
public final class ShapeBrush {
    private final Recording recording;
    private final Pen pen;
    private final Image white;
    private int color;
    private float radius;
    private float stroke;

    ShapeBrush(Recording recording, Image white) {
        this.recording = recording;
        this.pen = recording.pen;
        this.white = white;
    }

    ShapeBrush reset(int color) {
        this.color = color;
        radius = 0;
        stroke = 0;
        return this;
    }

    /** Rounds the corners, or a line's ends, to this radius or as far as they go. */
    public ShapeBrush rounded(float radius) {
        this.radius = radius;
        return this;
    }

    /** Draws only a band of this width, inside the edge. */
    public ShapeBrush stroke(float width) {
        stroke = width;
        return this;
    }

    /** Draws a rectangle from its top left corner. */
    public void rect(float x, float y, float width, float height) {
        if (pen.paint.effect != null && radius <= 0 && stroke <= 0) {
            int style = recording.forPicture(white) + Quads.PICTURE;
            int figure = pen.addFigure(recording.figures, x, y, x + width, y + height)
                    .show(0, 0, 1, 1, Figures.UNCLAMPED, Figures.UNCLAMPED);
            recording.quads.add(figure, style, Colors.fade(color, pen.opacity), pen.originX, pen.originY);
        } else {
            box(x + width / 2, y + height / 2, Math.abs(width) / 2, Math.abs(height) / 2, 1, 0, radius);
        }
    }

    /** Draws a circle around its centre. */
    public void circle(float x, float y, float radius) {
        box(x, y, radius, radius, 1, 0, radius);
    }

    /** Draws a line. Its ends are cut square at the two points, or if it is rounded, reach beyond them by the radius. */
    public void line(float x0, float y0, float x1, float y1, float width) {
        float length = (float) Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        float cap = Math.max(0, Math.min(radius, width / 2));
        float cos = length == 0 ? 1 : (x1 - x0) / length;
        float sin = length == 0 ? 0 : (y1 - y0) / length;
        box((x0 + x1) / 2, (y0 + y1) / 2, length / 2 + cap, width / 2, cos, sin, cap);
    }

    private void box(float x, float y, float halfWidth, float halfHeight, float cos, float sin, float corner) {
        recording.requireOpen();
        float scale = pen.scale();
        float wide = 2 * halfWidth * scale;
        float high = 2 * halfHeight * scale;
        if (!(wide > 0 && high > 0)) {
            return;
        }
        // A distance field draws a shape that is thinner than a pixel too strongly, so such a shape is made one pixel
        // thick and faded instead.
        float coverage = pen.smooth ? Math.min(wide, 1) * Math.min(high, 1) : 1;
        float reachX = Math.max(wide, 1) / 2 + Quads.SHAPE_MARGIN;
        float reachY = Math.max(high, 1) / 2 + Quads.SHAPE_MARGIN;
        float acrossX = (pen.acrossX * cos + pen.downX * sin) * reachX / scale;
        float acrossY = (pen.acrossY * cos + pen.downY * sin) * reachX / scale;
        float downX = (pen.downX * cos - pen.acrossX * sin) * reachY / scale;
        float downY = (pen.downY * cos - pen.acrossY * sin) * reachY / scale;
        // Without blending, an edge that runs through pixels' centres must take those of one side only. GL lets a
        // rasteriser snap corners to 1/16 of a pixel, which would undo a smaller step.
        float nudge = pen.smooth ? 0 : 1 / 16f;
        float rounding = Math.max(0, Math.min(corner * scale, Math.min(wide, high) / 2));
        int style = recording.forDistanceField(null) + (pen.smooth ? Quads.SHAPE : Quads.HARD_SHAPE);
        int figure = recording
                .figures
                .add(acrossX, acrossY, downX, downY, -1, -1, 1, 1)
                .show(-reachX, -reachY, reachX, reachY, rounding, stroke * scale);
        int covered = coverage == 1 ? color : Colors.fade(color, coverage);
        recording.quads.add(figure, style, Colors.fade(covered, pen.opacity), pen.x(x, y) + nudge, pen.y(x, y) + nudge);
    }
}
