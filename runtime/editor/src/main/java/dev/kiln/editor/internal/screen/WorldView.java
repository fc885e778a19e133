package dev.kiln.editor.internal.screen;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.input.Input;
import dev.kiln.editor.internal.preview.PreviewEntity;
import java.util.List;

/** The part of the world that shows in the middle of the screen, and its grid. */
final class WorldView {
    private static final float ZOOM_IN_A_NOTCH = 1.2f;
    private static final float LEAST_GRID_PIXELS = 12;
    private static final int LINE = 0xFFFFFF14;
    private static final int AXIS = 0xFFFFFF50;

    final float grid;
    float x;
    float y;
    float zoom;

    // Its rectangle on the canvas.
    private float left;
    private float top;
    private float width = 1;
    private float height = 1;

    WorldView(float grid) {
        if (!(grid > 0 && Float.isFinite(grid))) {
            throw new IllegalArgumentException("the editor's grid is " + grid + "; give a distance above 0");
        }
        this.grid = grid;
        zoom = 32 / grid;
    }

    void layOut(float newLeft, float newTop, float newWidth, float newHeight) {
        left = newLeft;
        top = newTop;
        width = newWidth;
        height = newHeight;
    }

    boolean contains(float canvasX, float canvasY) {
        return canvasX >= left && canvasX < left + width && canvasY >= top && canvasY < top + height;
    }

    float worldX(float canvasX) {
        return x + (canvasX - left - width / 2) / zoom;
    }

    float worldY(float canvasY) {
        return y + (canvasY - top - height / 2) / zoom;
    }

    float canvasX(float worldX) {
        return left + width / 2 + (worldX - x) * zoom;
    }

    float canvasY(float worldY) {
        return top + height / 2 + (worldY - y) * zoom;
    }

    /** Has the canvas take the world's units. */
    Canvas look(Canvas canvas) {
        return canvas.translate(canvasX(0), canvasY(0)).scale(zoom, zoom);
    }

    /** Zooms about the pointer. */
    void zoomBy(Input input) {
        float pointX = worldX(input.mouseX());
        float pointY = worldY(input.mouseY());
        zoomTo(zoom * (float) Math.pow(ZOOM_IN_A_NOTCH, input.wheelY()));
        x += pointX - worldX(input.mouseX());
        y += pointY - worldY(input.mouseY());
    }

    private void zoomTo(float wanted) {
        zoom = Math.max(0.01f / grid, Math.min(wanted, 4096 / grid));
    }

    /** Shows all of some entities. */
    void frame(List<PreviewEntity> items) {
        if (!items.isEmpty()) {
            double fromX = items.stream()
                    .mapToDouble(item -> item.x() - item.halfWidth())
                    .min()
                    .orElseThrow();
            double toX = items.stream()
                    .mapToDouble(item -> item.x() + item.halfWidth())
                    .max()
                    .orElseThrow();
            double fromY = items.stream()
                    .mapToDouble(item -> item.y() - item.halfHeight())
                    .min()
                    .orElseThrow();
            double toY = items.stream()
                    .mapToDouble(item -> item.y() + item.halfHeight())
                    .max()
                    .orElseThrow();
            x = (float) (fromX + toX) / 2;
            y = (float) (fromY + toY) / 2;
            zoomTo((float)
                    Math.min(64 / grid, Math.min(width / (toX - fromX + 4 * grid), height / (toY - fromY + 4 * grid))));
        }
    }

    void drawGrid(Canvas canvas) {
        float spacing = grid;
        while (spacing * zoom < LEAST_GRID_PIXELS) {
            spacing *= 4;
        }
        for (long i = (long) Math.ceil(worldX(left) / spacing), n = 0; n <= width / (spacing * zoom); i++, n++) {
            canvas.rect(Math.round(canvasX(i * spacing)), top, 1, height, i == 0 ? AXIS : LINE);
        }
        for (long i = (long) Math.ceil(worldY(top) / spacing), n = 0; n <= height / (spacing * zoom); i++, n++) {
            canvas.rect(left, Math.round(canvasY(i * spacing)), width, 1, i == 0 ? AXIS : LINE);
        }
    }
}
