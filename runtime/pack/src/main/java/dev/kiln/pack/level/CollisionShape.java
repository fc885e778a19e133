package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.CollisionLayout;
import dev.kiln.pack.internal.layout.ObjectLayout;
import java.util.List;
import java.util.Optional;

/**
 * One convex piece of a level's collision, as the bake made it. It covers every point within a radius of the hull of
 * its corners. One corner makes a circle, two make a capsule or a segment, and more make a polygon.
 */
public final class CollisionShape {
    private final Level level;
    private final Struct record;
    private final Table points;

    private CollisionShape(Level level, Struct record) {
        this.level = level;
        this.record = record;
        points = record.table(CollisionLayout.POINTS, ObjectLayout.POINT_SIZE);
        if (points.count() == 0) {
            throw record.damaged("a collision shape has no corner");
        }
    }

    static List<CollisionShape> list(Level level, Struct owner, int field) {
        return owner.table(field, CollisionLayout.SIZE).list(record -> new CollisionShape(level, record));
    }

    /** The corners as alternating x and y, in a new array. */
    public float[] points() {
        var values = new float[2 * points.count()];
        for (int i = 0; i < points.count(); i++) {
            values[2 * i] = points.f32(i, ObjectLayout.POINT_X);
            values[2 * i + 1] = points.f32(i, ObjectLayout.POINT_Y);
        }
        return values;
    }

    /** Zero for a polygon or a segment. */
    public float radius() {
        return record.f32(CollisionLayout.RADIUS);
    }

    /** In a tile layer: a tile that it was made from. All such tiles have the same class and properties. */
    public Optional<Tile> tile() {
        int number = record.i32(CollisionLayout.TILE);
        return number == 0 ? Optional.empty() : Optional.of(level.tile(level.checkedTile(number)));
    }

    /** In a tile layer: which of that tile's {@link Tile#shapes} it was made from. */
    public Optional<LevelObject> source() {
        return tile().map(Tile::shapes)
                .map(shapes -> shapes.get(record.i32(CollisionLayout.SOURCE, "a tile's shape", 0, shapes.size() - 1)));
    }
}
