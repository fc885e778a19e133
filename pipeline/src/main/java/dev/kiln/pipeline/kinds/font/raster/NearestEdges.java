package dev.kiln.pipeline.kinds.font.raster;

import java.util.Arrays;

/**
 * Measures the distance from each texel of a rectangle to the nearest edge of each colour. msdfgen tests every edge at
 * every texel, which takes many milliseconds for a kanji. Here each edge visits only the texels within its reach.
 *
 * <p>A colour is a set of channels: red 1, green 2 and blue 4. Distances are positive inside the ink.
 */
final class NearestEdges {
    static final int CHANNELS = 4;

    private static final int ALPHA = 3;
    private static final int COLOURS = 8;

    /** How far the straight pieces of a curve may stray from it, in texels: a fifth of a step of the samples. */
    private static final double FLATNESS = 0.01;

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final int reach;

    /** One texel more than the reach, so that a texel which no edge visits is on the same side as its neighbours. */
    private final double radius;

    /** By colour and texel: the square of the distance to the nearest piece, and the distance from that piece's line. */
    private final double[][] squares = new double[COLOURS][0];

    private final double[][] offsets = new double[COLOURS][0];

    NearestEdges(int left, int top, int width, int height, int reach) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.reach = reach;
        radius = reach + 1;
    }

    /** Adds an edge of an {@link GlyphOutline}. */
    void add(double[] edge, int colour) {
        if (squares[colour].length == 0) {
            squares[colour] = new double[width * height];
            offsets[colour] = new double[width * height];
            Arrays.fill(squares[colour], radius * radius);
        }
        double x = edge[0];
        double y = edge[1];
        if (edge.length == 6) {
            double bendX = edge[0] - 2 * edge[2] + edge[4];
            double bendY = edge[1] - 2 * edge[3] + edge[5];
            double pieces = Math.ceil(Math.sqrt(Math.sqrt(bendX * bendX + bendY * bendY) / (4 * FLATNESS)));
            for (int piece = 1; piece < pieces; piece++) {
                double t = piece / pieces;
                double nextX = edge[0] + t * (2 * (edge[2] - edge[0]) + t * bendX);
                double nextY = edge[1] + t * (2 * (edge[3] - edge[1]) + t * bendY);
                addPiece(x, y, nextX, nextY, squares[colour], offsets[colour]);
                x = nextX;
                y = nextY;
            }
        }
        addPiece(x, y, edge[edge.length - 2], edge[edge.length - 1], squares[colour], offsets[colour]);
    }

    private void addPiece(double x0, double y0, double x1, double y1, double[] square, double[] offset) {
        double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        if (length == 0) {
            return;
        }
        double alongX = (x1 - x0) / length;
        double alongY = (y1 - y0) / length;
        int firstColumn = Math.max(0, (int) (Math.min(x0, x1) - radius - left));
        int endColumn = Math.min(width, (int) (Math.max(x0, x1) + radius - left) + 1);
        int firstRow = Math.max(0, (int) (Math.min(y0, y1) - radius - top));
        int endRow = Math.min(height, (int) (Math.max(y0, y1) + radius - top) + 1);
        for (int row = firstRow; row < endRow; row++) {
            double y = top + row + 0.5;
            for (int column = firstColumn; column < endColumn; column++) {
                double x = left + column + 0.5;
                double along = (x - x0) * alongX + (y - y0) * alongY;
                double across = (x - x0) * alongY - (y - y0) * alongX;
                double distance = along <= 0
                        ? (x - x0) * (x - x0) + (y - y0) * (y - y0)
                        : along >= length ? (x - x1) * (x - x1) + (y - y1) * (y - y1) : across * across;
                int texel = row * width + column;
                if (isNearer(distance, across, square[texel], offset[texel])) {
                    square[texel] = distance;
                    offset[texel] = across;
                }
            }
        }
    }

    /**
     * Compares two segments. If their shared end is the nearest point, the one that faces the texel gives the right
     * sign.
     */
    private static boolean isNearer(double square, double offset, double bestSquare, double bestOffset) {
        return square < bestSquare || (square == bestSquare && Math.abs(offset) > Math.abs(bestOffset));
    }

    /**
     * Four samples for each texel, which run from 0 at the reach outside to 1 as far in. Red, green and blue measure to
     * the line of the nearest edge that has them, which carries corners past their tips. Alpha measures to any edge.
     */
    float[] samples() {
        float[] samples = new float[width * height * CHANNELS];
        double side = -1;
        for (int texel = 0; texel < width * height; texel++) {
            int nearest = nearest(texel, COLOURS - 1);
            if (nearest != 0) {
                side = offsets[nearest][texel] > 0 ? 1 : -1;
            }
            double distance = nearest == 0 ? radius : Math.sqrt(squares[nearest][texel]);
            samples[texel * CHANNELS + ALPHA] = sample(side * distance);
            for (int channel = 0; channel < ALPHA; channel++) {
                int colour = (nearest & 1 << channel) != 0 ? nearest : nearest(texel, 1 << channel);
                samples[texel * CHANNELS + channel] = sample(colour == 0 ? side * radius : offsets[colour][texel]);
            }
        }
        return samples;
    }

    /** The colour of the nearest edge in reach that has one of the channels, or 0. */
    private int nearest(int texel, int channels) {
        int nearest = 0;
        double square = radius * radius;
        double offset = radius;
        for (int colour = 1; colour < COLOURS; colour++) {
            if ((colour & channels) != 0
                    && squares[colour].length > 0
                    && isNearer(squares[colour][texel], offsets[colour][texel], square, offset)) {
                nearest = colour;
                square = squares[colour][texel];
                offset = offsets[colour][texel];
            }
        }
        return nearest;
    }

    private float sample(double distance) {
        return (float) (0.5 + distance / (2 * reach));
    }
}
