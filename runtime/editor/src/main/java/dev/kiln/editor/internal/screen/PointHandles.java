package dev.kiln.editor.internal.screen;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.preview.PointList;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.world.Body;
import dev.kiln.world.EntityField;
import dev.kiln.world.Joint;
import dev.kiln.world.Shape;
import dev.kiln.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows shapes and joints, and works the handles on the points of one entity and in the middles of its edges. */
final class PointHandles {
    /** An edge that is shorter on the canvas has no room for a handle. */
    private static final float SHORTEST_EDGE = 4 * Handles.REACH;

    private static final List<EntityField> BODIES = List.of(Joint.BODY_A, Joint.BODY_B);

    /** A point of one of an entity's outlines, or the middle of the edge that starts there. */
    private record Handle(int outline, int point, boolean isMiddle) {}

    private final WorldView view;
    private Handle held = new Handle(0, 0, false);

    PointHandles(WorldView view) {
        this.view = view;
    }

    /** Takes hold of the handle at a place, if there is one. That of an edge becomes a new point. */
    boolean press(Edits edits, PreviewEntity item, float x, float y) {
        Handle handle = find(item, x, y);
        if (handle == null) {
            return false;
        } else if (handle.isMiddle()) {
            edits.grab().change(it -> it.outlines().get(handle.outline()).split(it.source(), handle.point()));
        }
        held = handle.isMiddle() ? new Handle(handle.outline(), handle.point() + 1, false) : handle;
        edits.grab();
        return true;
    }

    void drag(Edits edits, float byX, float byY) {
        edits.change(item -> item.outlines().get(held.outline()).moved(item.source(), held.point(), byX, byY));
    }

    /** Deletes the point at a place, and says whether a polygon or a chain has one there. */
    boolean delete(Edits edits, PreviewEntity item, float x, float y) {
        Handle handle = find(item, x, y);
        if (handle == null
                || handle.isMiddle()
                || !item.outlines().get(handle.outline()).isFreeForm()) {
            return false;
        }
        edits.grab().change(it -> it.outlines().get(handle.outline()).without(it.source(), handle.point()));
        return true;
    }

    /** The nearest within reach. */
    private @Nullable Handle find(PreviewEntity item, float x, float y) {
        Handle nearest = null;
        double least = Handles.REACH / view.zoom;
        for (int index = 0; index < item.outlines().size(); index++) {
            PointList outline = item.outlines().get(index);
            for (int point = 0; point < outline.size(); point++) {
                double toPoint = Math.hypot(outline.x(point) - x, outline.y(point) - y);
                double toMiddle = hasMiddle(outline, point)
                        ? Math.hypot(middleX(outline, point) - x, middleY(outline, point) - y)
                        : Double.POSITIVE_INFINITY;
                if (Math.min(toPoint, toMiddle) <= least) {
                    least = Math.min(toPoint, toMiddle);
                    nearest = new Handle(index, point, toMiddle < toPoint);
                }
            }
        }
        return nearest;
    }

    private boolean hasMiddle(PointList outline, int edge) {
        return outline.isFreeForm()
                && edge < outline.edges()
                && Math.hypot(outline.x(edge + 1) - outline.x(edge), outline.y(edge + 1) - outline.y(edge)) * view.zoom
                        >= SHORTEST_EDGE;
    }

    private static float middleX(PointList outline, int edge) {
        return (outline.x(edge) + outline.x(edge + 1)) / 2;
    }

    private static float middleY(PointList outline, int edge) {
        return (outline.y(edge) + outline.y(edge + 1)) / 2;
    }

    /** Draws the convex parts that the physics has made of a shape, and the lines and points that the file has. */
    void drawForm(Canvas canvas, World world, PreviewEntity item, int color) {
        Shape shape = item.shape();
        for (int part = 0; shape != null && part < shape.partCount(); part++) {
            drawPart(canvas, item, shape.points(part), shape.radius(part), Colors.fade(color, 0.5f));
        }
        for (PointList outline : item.outlines()) {
            for (int edge = 0; edge < outline.edges(); edge++) {
                line(canvas, outline.x(edge), outline.y(edge), outline.x(edge + 1), outline.y(edge + 1), color);
            }
        }
        if (item.has(world, Joint.COMPONENT) && !item.outlines().isEmpty()) {
            for (int end = 0; end < 2; end++) {
                PointList outline = item.outlines().get(end * (item.outlines().size() - 1));
                float x = outline.x(end);
                float y = outline.y(end);
                long body = world.get(item.entity(), BODIES.get(end));
                canvas.shape(color | 0xFF).stroke(2).circle(view.canvasX(x), view.canvasY(y), Handles.REACH);
                if (body != World.NONE) {
                    line(canvas, x, y, world.get(body, Body.X), world.get(body, Body.Y), Colors.fade(color, 0.5f));
                }
            }
        }
    }

    private void drawPart(Canvas canvas, PreviewEntity item, float[] points, float radius, int color) {
        for (int at = 0; at < (points.length > 4 ? points.length : 2); at += 2) {
            int next = (at + 2) % points.length;
            canvas.shape(color)
                    .rounded(radius * view.zoom)
                    .stroke(radius > 0 ? 2 : 0)
                    .line(
                            view.canvasX(item.worldX(points[at], points[at + 1])),
                            view.canvasY(item.worldY(points[at], points[at + 1])),
                            view.canvasX(item.worldX(points[next], points[next + 1])),
                            view.canvasY(item.worldY(points[next], points[next + 1])),
                            Math.max(1, 2 * radius * view.zoom));
        }
    }

    void line(Canvas canvas, float fromX, float fromY, float toX, float toY, int color) {
        canvas.line(view.canvasX(fromX), view.canvasY(fromY), view.canvasX(toX), view.canvasY(toY), 2, color);
    }

    /** The one under the pointer is larger. */
    void drawHandles(Canvas canvas, PreviewEntity item, float pointerX, float pointerY) {
        for (PointList outline : item.outlines()) {
            for (int point = 0; point < outline.size(); point++) {
                canvas.circle(view.canvasX(outline.x(point)), view.canvasY(outline.y(point)), 4, Colors.WHITE);
                if (hasMiddle(outline, point)) {
                    canvas.shape(Colors.WHITE)
                            .stroke(1)
                            .circle(view.canvasX(middleX(outline, point)), view.canvasY(middleY(outline, point)), 4);
                }
            }
        }
        Handle hovered = find(item, pointerX, pointerY);
        if (hovered != null) {
            PointList outline = item.outlines().get(hovered.outline());
            float x = hovered.isMiddle() ? middleX(outline, hovered.point()) : outline.x(hovered.point());
            float y = hovered.isMiddle() ? middleY(outline, hovered.point()) : outline.y(hovered.point());
            canvas.circle(view.canvasX(x), view.canvasY(y), Handles.REACH, Colors.WHITE);
        }
    }
}
