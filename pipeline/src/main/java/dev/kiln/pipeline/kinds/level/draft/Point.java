package dev.kiln.pipeline.kinds.level.draft;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pipeline.kinds.document.DocumentNode;

/** A position, a size or a pair of factors. */
public record Point(float x, float y) {
    public static final Point ZERO = new Point(0, 0);
    public static final Point ONE = new Point(1, 1);

    /** Two numbers of a document, each with its fallback. */
    public static Point of(DocumentNode x, DocumentNode y, Point fallback) {
        return new Point(x.number(fallback.x, -MAX_PIXELS, MAX_PIXELS), y.number(fallback.y, -MAX_PIXELS, MAX_PIXELS));
    }

    /** Two numbers of a document that are zero if absent. */
    public static Point of(DocumentNode x, DocumentNode y) {
        return of(x, y, ZERO);
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point times(Point other) {
        return new Point(x * other.x, y * other.y);
    }
}
