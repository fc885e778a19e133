package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.ObjectLayout;
import dev.kiln.pack.internal.layout.Span;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An entity or a shape in a level, or a collision shape of a tile. It is a box of {@link #width} by {@link #height},
 * whose pivot lies at {@link #x}, {@link #y}, and which is turned about that point.
 */
public final class LevelObject implements Blueprint {
    /** An object's outline. Later releases may add shapes. */
    public enum Shape {
        /** The box itself. */
        RECTANGLE,
        /** The ellipse inside the box. */
        ELLIPSE,
        /** The position alone. */
        POINT,
        /** The closed outline through the object's points. */
        POLYGON,
        /** The open line through the object's points. */
        POLYLINE,
        /** The box, filled with the object's tile. */
        TILE,
        /** The box, with the object's text in it. */
        TEXT,
        /** The box with its short sides rounded. */
        CAPSULE
    }

    private static final Shape[] SHAPES = Shape.values();

    private final Level level;
    private final Struct record;
    private final Table points;

    private LevelObject(Level level, Struct record) {
        this.level = level;
        this.record = record;
        points = record.table(ObjectLayout.POINTS, ObjectLayout.POINT_SIZE);
    }

    static List<LevelObject> list(Level level, Struct owner, int field) {
        int size = ObjectLayout.size(owner.entry().kindVersion());
        return owner.table(field, size).list(record -> new LevelObject(level, record));
    }

    /** The level that this was read from. */
    public Level level() {
        return level;
    }

    /** What references call this object: Tiled's number, or LDtk's iid. */
    public String id() {
        return record.string(ObjectLayout.ID);
    }

    /** The name in Tiled, or else empty. */
    public String name() {
        return record.string(ObjectLayout.NAME);
    }

    @Override
    public String kind() {
        return record.string(ObjectLayout.KIND);
    }

    /** The object's fields, with those that it takes from its template, its tile and its class. */
    @Override
    public Properties properties() {
        return new Properties(record, ObjectLayout.PROPERTIES);
    }

    /** The entity's tags in LDtk. */
    public List<String> tags() {
        return record.table(ObjectLayout.TAGS, Span.SIZE).list(tag -> tag.string(0));
    }

    /** The outline. */
    public Shape shape() {
        return record.choice(ObjectLayout.SHAPE, SHAPES);
    }

    /** Where the pivot is in the level. */
    public float x() {
        return record.f32(ObjectLayout.X);
    }

    /** Where the pivot is in the level. */
    public float y() {
        return record.f32(ObjectLayout.Y);
    }

    /** The width of the box. */
    public float width() {
        return record.f32(ObjectLayout.WIDTH);
    }

    /** The height of the box. */
    public float height() {
        return record.f32(ObjectLayout.HEIGHT);
    }

    /** Where the pivot is in the box: 0 at the left edge, 1 at the right. */
    public float pivotX() {
        return record.f32(ObjectLayout.PIVOT_X);
    }

    /** Where the pivot is in the box: 0 at the top edge, 1 at the bottom. */
    public float pivotY() {
        return record.f32(ObjectLayout.PIVOT_Y);
    }

    /** The left edge of the box before it is turned. */
    public float left() {
        return x() - pivotX() * width();
    }

    /** The top edge of the box before it is turned. */
    public float top() {
        return y() - pivotY() * height();
    }

    /** Degrees clockwise about the pivot. */
    public float rotationDegrees() {
        return record.f32(ObjectLayout.ROTATION);
    }

    /** Whether the editor shows this object. */
    public boolean isVisible() {
        return record.flag(ObjectLayout.VISIBLE);
    }

    /** From 0 to 1. */
    public float opacity() {
        return record.f32(ObjectLayout.OPACITY);
    }

    /** The picture that the editor shows for this object. */
    public Optional<Tile> tile() {
        int number = record.i32(ObjectLayout.TILE);
        return number == 0 ? Optional.empty() : Optional.of(level.tile(level.checkedTile(number)));
    }

    /**
     * What to draw of the {@link #tile}, and where. Most objects have one quad, which stretches it over the box. An LDtk
     * entity's tile may instead be fitted, cropped, repeated or sliced. Empty if there is no tile.
     */
    public List<TileQuad> quads() {
        if (ObjectLayout.size(record.entry().kindVersion()) > ObjectLayout.QUADS) {
            Table stored = record.table(ObjectLayout.QUADS, ObjectLayout.QUAD_SIZE);
            if (stored.count() > 0) {
                return stored.list(LevelObject::quad);
            }
        }
        return tile().map(tile -> Collections.singletonList(stretched(tile))).orElse(Collections.emptyList());
    }

    private TileQuad stretched(Tile tile) {
        float left = (tile.offsetX() / tile.width() - pivotX()) * width();
        float top = (tile.offsetY() / tile.height() - pivotY()) * height();
        return new TileQuad(0, 0, tile.width(), tile.height(), left, top, width(), height());
    }

    private static TileQuad quad(Struct quad) {
        return new TileQuad(
                quad.f32(ObjectLayout.QUAD_SOURCE_X),
                quad.f32(ObjectLayout.QUAD_SOURCE_Y),
                quad.f32(ObjectLayout.QUAD_SOURCE_WIDTH),
                quad.f32(ObjectLayout.QUAD_SOURCE_HEIGHT),
                quad.f32(ObjectLayout.QUAD_X),
                quad.f32(ObjectLayout.QUAD_Y),
                quad.f32(ObjectLayout.QUAD_WIDTH),
                quad.f32(ObjectLayout.QUAD_HEIGHT));
    }

    /** Whether the tile's left and right are swapped. */
    public boolean flipX() {
        return record.flag(ObjectLayout.FLIP_X);
    }

    /** Whether the tile's top and bottom are swapped. */
    public boolean flipY() {
        return record.flag(ObjectLayout.FLIP_Y);
    }

    /** The number of points in a polygon or a polyline. */
    public int pointCount() {
        return points.count();
    }

    /** How far a point lies to the right of {@link #x}, before the object is turned. */
    public float pointX(int index) {
        return points.f32(index, ObjectLayout.POINT_X);
    }

    /** How far a point lies below {@link #y}, before the object is turned. */
    public float pointY(int index) {
        return points.f32(index, ObjectLayout.POINT_Y);
    }

    /**
     * The convex pieces of a polygon, a polyline, a capsule or a tile's collision shapes, from {@link #x}, {@link #y} and
     * before the object is turned. Empty for other objects, and in a pack of Kiln 0.1.0.
     */
    public List<CollisionShape> collision() {
        boolean baked = ObjectLayout.size(record.entry().kindVersion()) > ObjectLayout.COLLISION;
        return baked ? CollisionShape.list(level, record, ObjectLayout.COLLISION) : Collections.emptyList();
    }

    /** What a text object says, or else empty. */
    public String text() {
        return record.string(ObjectLayout.TEXT);
    }

    @Override
    public String toString() {
        return "object " + id() + (kind().isEmpty() ? "" : " ('" + kind() + "')") + " of " + level;
    }
}
