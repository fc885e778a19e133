package dev.kiln.core.canvas;

import dev.kiln.pack.texture.NinePatch;

/** Draws a nine-patch as nine parts that meet exactly. */
final class NineSlice {
    private final float[] fromX = new float[4];
    private final float[] fromY = new float[4];
    private final float[] toX = new float[4];
    private final float[] toY = new float[4];

    void draw(PictureSource source, NinePatch.Insets borders, float x, float y, float width, float height, int tint) {
        cut(fromX, 0, source.region().width, borders.left(), borders.right());
        cut(fromY, 0, source.region().height, borders.top(), borders.bottom());
        cut(toX, x, width, borders.left(), borders.right());
        cut(toY, y, height, borders.top(), borders.bottom());
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                source.drawPart(
                        fromX[column],
                        fromY[row],
                        fromX[column + 1],
                        fromY[row + 1],
                        toX[column],
                        toY[row],
                        toX[column + 1],
                        toY[row + 1],
                        0,
                        tint);
            }
        }
    }

    /**
     * Finds the four lines that cut one axis. If there is less room than the two borders take, both shrink in
     * proportion.
     */
    private static void cut(float[] lines, float start, float length, int before, int after) {
        float shrink = length < before + after ? length / (before + after) : 1;
        lines[0] = start;
        lines[1] = start + before * shrink;
        lines[2] = Math.max(lines[1], start + length - after * shrink);
        lines[3] = start + length;
    }
}
