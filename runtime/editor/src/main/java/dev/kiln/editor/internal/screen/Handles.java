package dev.kiln.editor.internal.screen;

import dev.kiln.core.canvas.Bounds;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.editor.internal.editing.Edits;
import dev.kiln.editor.internal.editing.JointEdits;
import dev.kiln.editor.internal.preview.PointList;
import dev.kiln.editor.internal.preview.PreviewEntity;
import dev.kiln.world.EntityKind;
import org.jspecify.annotations.Nullable;

/** What the pointer does in the view: it pans, places, selects, and drags entities or the handles of a single one. */
final class Handles {
    static final int ACCENT = 0xF5A83CFF;
    static final int PROBLEM = 0xFF6B6BFF;
    static final double TURN_STEP = Math.PI / 12;

    // In the canvas's units.
    static final float REACH = 6;
    private static final float TURN_DISTANCE = 26;

    private enum Drag {
        NONE,
        PAN,
        BOX,
        MOVE,
        RESIZE,
        TURN,
        POINT,
        JOIN
    }

    boolean snaps = true;
    float snap;

    /** The kind that a click places. */
    @Nullable
    EntityKind placing;

    private final WorldView view;
    private final PointHandles points;
    private Drag drag = Drag.NONE;
    private @Nullable PreviewEntity held;
    private boolean hasMoved;
    private int sideX;
    private int sideY;

    // In the world.
    private float startX;
    private float startY;
    private float nowX;
    private float nowY;

    Handles(WorldView view) {
        this.view = view;
        points = new PointHandles(view);
        snap = view.grid / 4;
    }

    boolean isDragging() {
        return drag != Drag.NONE;
    }

    void cancel(Edits edits) {
        drag = Drag.NONE;
        edits.document.rollBack();
        edits.refresh();
    }

    /** @param edits null while nothing may be edited */
    void read(Input input, boolean isFree, @Nullable Edits edits) {
        boolean isOver = isFree && view.contains(input.mouseX(), input.mouseY());
        if (isOver && input.wheelY() != 0) {
            view.zoomBy(input);
        }
        nowX = view.worldX(input.mouseX());
        nowY = view.worldY(input.mouseY());
        boolean pans = input.pressed(MouseButton.MIDDLE) || input.pressed(MouseButton.RIGHT);
        if (isOver && drag == Drag.NONE && (pans || input.pressed(MouseButton.LEFT) && edits != null)) {
            startX = nowX;
            startY = nowY;
            hasMoved = false;
            drag = pans || edits == null
                    ? Drag.PAN
                    : press(edits, either(input, KeyCode.LEFT_SHIFT, KeyCode.RIGHT_SHIFT));
        }
        hasMoved |= Math.hypot(nowX - startX, nowY - startY) * view.zoom > REACH / 2;
        if (drag == Drag.PAN) {
            view.x += startX - nowX;
            view.y += startY - nowY;
            drag = input.down(MouseButton.MIDDLE) || input.down(MouseButton.RIGHT) ? drag : Drag.NONE;
        } else if (edits == null) {
            drag = Drag.NONE;
        } else if (drag != Drag.NONE) {
            boolean snapping = snaps != either(input, KeyCode.LEFT_CONTROL, KeyCode.RIGHT_CONTROL);
            if (drag == Drag.JOIN && !input.down(MouseButton.LEFT)) {
                join(edits, snapping, either(input, KeyCode.LEFT_SHIFT, KeyCode.RIGHT_SHIFT));
            } else if (hasMoved) {
                follow(edits, snapping, input.down(MouseButton.LEFT));
            }
            drag = input.down(MouseButton.LEFT) ? drag : Drag.NONE;
        }
    }

    static boolean either(Input input, KeyCode one, KeyCode other) {
        return input.down(one) || input.down(other);
    }

    private Drag press(Edits edits, boolean adds) {
        PreviewEntity single = single(edits);
        held = single;
        if (placing != null && PreviewEntity.isJoint(placing)) {
            return Drag.JOIN;
        } else if (placing != null) {
            edits.create(placing, snapped(nowX, snaps), snapped(nowY, snaps));
            placing = adds ? placing : null;
            held = single(edits.grab());
            return Drag.MOVE;
        } else if (single != null && points.press(edits, single, nowX, nowY)) {
            return Drag.POINT;
        } else if (single != null
                && canTurn(single)
                && isAt(single, 0, -single.halfHeight() - TURN_DISTANCE / view.zoom)) {
            edits.grab();
            return Drag.TURN;
        } else if (single != null && single.isPlain() && findSide(single)) {
            edits.grab();
            return Drag.RESIZE;
        }
        int picked = edits.pick(nowX, nowY, REACH / view.zoom);
        if (!adds && (picked < 0 || !edits.selected.get(picked))) {
            edits.selected.clear();
        }
        if (picked < 0) {
            return Drag.BOX;
        }
        edits.selected.set(picked, !adds || !edits.selected.get(picked));
        held = edits.grab().preview.items().get(picked);
        return adds ? Drag.NONE : Drag.MOVE;
    }

    /** Joins the body where the button went up to another where it went down. The world stands in for one of them. */
    private void join(Edits edits, boolean snapping, boolean goesOn) {
        int b = JointEdits.bodyAt(edits, nowX, nowY, REACH / view.zoom, -1);
        int a = JointEdits.bodyAt(edits, startX, startY, REACH / view.zoom, b);
        if (placing != null && (a >= 0 || b >= 0)) {
            JointEdits.create(
                    edits,
                    placing,
                    new JointEdits.End(a, snapped(startX, snapping), snapped(startY, snapping)),
                    new JointEdits.End(b, snapped(nowX, snapping), snapped(nowY, snapping)));
            placing = goesOn ? placing : null;
        }
    }

    /** Deletes the point under the pointer, and says whether there is one. */
    boolean deletePoint(Edits edits) {
        PreviewEntity single = single(edits);
        return single != null && points.delete(edits, single, nowX, nowY);
    }

    /** What the pointer can do that the usual help does not say, or nothing. */
    String help(Edits edits) {
        PreviewEntity single = single(edits);
        if (placing != null && PreviewEntity.isJoint(placing)) {
            return "Drag from one body to another, or click where they overlap. One body alone is joined to the world.";
        }
        return single != null && single.outlines().stream().anyMatch(PointList::isFreeForm)
                ? "Drag a point to move it, or a ring to add one. Delete removes the point under the pointer."
                : "";
    }

    /** The middle of a small entity stays for moving it. */
    private boolean findSide(PreviewEntity item) {
        for (int side = 0; side < 9 && item.halfWidth() > 0 && !isAt(item, 0, 0); side++) {
            sideX = side % 3 - 1;
            sideY = side / 3 - 1;
            if (isAt(item, sideX * item.halfWidth(), sideY * item.halfHeight())) {
                return true;
            }
        }
        return false;
    }

    private boolean isAt(PreviewEntity item, float localX, float localY) {
        return Math.hypot(item.worldX(localX, localY) - nowX, item.worldY(localX, localY) - nowY) * view.zoom <= REACH;
    }

    private static boolean canTurn(PreviewEntity item) {
        return item.kind() != null && item.kind().fieldNamed("Angle").isPresent();
    }

    private static @Nullable PreviewEntity single(Edits edits) {
        return edits.selected.cardinality() == 1 ? edits.preview.items().get(edits.selected.nextSetBit(0)) : null;
    }

    /** A move goes by whole steps, so that what lies off the grid on purpose stays as far off it. */
    private void follow(Edits edits, boolean snapping, boolean isDown) {
        PreviewEntity item = held;
        if (drag == Drag.BOX && !isDown) {
            for (int i = 0; i < edits.preview.items().size(); i++) {
                PreviewEntity each = edits.preview.items().get(i);
                if (each.kind() != null
                        && (each.x() - startX) * (each.x() - nowX) <= 0
                        && (each.y() - startY) * (each.y() - nowY) <= 0) {
                    edits.selected.set(i);
                }
            }
        } else if (drag == Drag.MOVE) {
            edits.move(snapped(nowX - startX, snapping), snapped(nowY - startY, snapping));
        } else if (drag == Drag.POINT) {
            points.drag(edits, snapped(nowX - startX, snapping), snapped(nowY - startY, snapping));
        } else if (drag == Drag.TURN && item != null) {
            double angle = Math.atan2(nowX - item.x(), item.y() - nowY);
            edits.turn((snapping ? Math.rint(angle / TURN_STEP) * TURN_STEP : angle) - item.angle());
        } else if (drag == Drag.RESIZE && item != null) {
            float wider = sideX * snapped(item.localX(nowX, nowY) - item.localX(startX, startY), snapping);
            float higher = sideY * snapped(item.localY(nowX, nowY) - item.localY(startX, startY), snapping);
            edits.resize(wider, higher, sideX, sideY, snapping ? snap : snap / 10);
        }
    }

    private float snapped(float value, boolean snapping) {
        return snapping ? (float) Math.rint(value / snap) * snap : value;
    }

    /** Outlines every entity, since some have no look of their own. */
    void draw(Canvas canvas, Edits edits) {
        Bounds visible = canvas.visible();
        for (int i = 0; i < edits.preview.items().size(); i++) {
            PreviewEntity item = edits.preview.items().get(i);
            float x = view.canvasX(item.x());
            float y = view.canvasY(item.y());
            float reach = (item.halfWidth() + item.halfHeight()) * view.zoom + REACH;
            boolean shows = item.kind() != null && visible.overlaps(x - reach, y - reach, 2 * reach, 2 * reach);
            boolean selected = edits.selected.get(i);
            int color = selected ? ACCENT : item.problem().isEmpty() ? 0xFFFFFF40 : PROBLEM;
            if (!item.isPlain() && (shows || selected || item.shape() == null)) {
                points.drawForm(canvas, edits.preview.world(), item, color);
            } else if (shows) {
                float width = Math.max(2 * item.halfWidth() * view.zoom, REACH);
                float height = Math.max(2 * item.halfHeight() * view.zoom, REACH);
                // A line is a turned box, and needs no change of the transform.
                float alongX = width / 2 - (item.radius() > 0 ? height / 2 : 0);
                float alongY = item.angle() == 0 ? 0 : alongX * (float) Math.sin(item.angle());
                alongX *= item.angle() == 0 ? 1 : (float) Math.cos(item.angle());
                canvas.shape(color)
                        .rounded(item.radius() > 0 ? height : 0)
                        .stroke(selected ? 2 : 1)
                        .line(x - alongX, y - alongY, x + alongX, y + alongY, height);
            }
        }
        PreviewEntity single = single(edits);
        if (single != null && single.kind() != null) {
            drawHandles(canvas, single);
            points.drawHandles(canvas, single, nowX, nowY);
        }
        if (drag == Drag.JOIN) {
            points.line(canvas, startX, startY, nowX, nowY, ACCENT);
        } else if (drag == Drag.BOX) {
            float x = view.canvasX(startX);
            float y = view.canvasY(startY);
            canvas.rect(x, y, view.canvasX(nowX) - x, view.canvasY(nowY) - y, Colors.fade(ACCENT, 0.2f));
        }
    }

    private void drawHandles(Canvas canvas, PreviewEntity item) {
        float halfWidth = item.halfWidth() * view.zoom;
        float halfHeight = item.halfHeight() * view.zoom;
        canvas.save().translate(view.canvasX(item.x()), view.canvasY(item.y())).rotate(item.angle());
        if (canTurn(item)) {
            canvas.line(0, -halfHeight, 0, -halfHeight - TURN_DISTANCE, 1, ACCENT);
            canvas.circle(0, -halfHeight - TURN_DISTANCE, 5, ACCENT);
        }
        for (int side = 0; side < 9 && halfWidth > 0 && item.isPlain(); side++) {
            if (side != 4) {
                canvas.rect((side % 3 - 1) * halfWidth - 3, (side / 3 - 1) * halfHeight - 3, 6, 6, Colors.WHITE);
            }
        }
        canvas.restore();
    }
}
