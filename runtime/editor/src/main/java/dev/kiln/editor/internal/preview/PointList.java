package dev.kiln.editor.internal.preview;

import dev.kiln.editor.internal.document.Literal;
import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.world.VectorField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Points that an entity's text holds: a part of its {@code Shape}, or where a joint holds. They are given in the world's
 * coordinates, and written in those of their frame. An edit takes the block that they were read from.
 */
public final class PointList {
    /** What the points stand for. Those of a shape are called as in a file. */
    enum Type {
        POLYGON(3, Integer.MAX_VALUE),
        LOOP(3, Integer.MAX_VALUE),
        CHAIN(2, Integer.MAX_VALUE),
        SEGMENT(2, 2),
        CAPSULE(2, 2),
        CIRCLE(1, 1),
        BOX(1, 1),
        PIVOT(1, 2),
        ANCHOR(1, 1);

        final int least;
        final int most;

        Type(int least, int most) {
            this.least = least;
            this.most = most;
        }
    }

    /** The origin and the angle that points are measured from. */
    record Frame(float x, float y, float angle) {
        static final Frame WORLD = new Frame(0, 0, 0);
    }

    private final Type type;
    private final Frame frame;
    private final float[] local;

    // One of these says where they are written. An anchor may not be written yet.
    private final @Nullable Literal list;
    private final @Nullable VectorField anchor;

    private PointList(Type type, Frame frame, float[] local, @Nullable Literal list, @Nullable VectorField anchor) {
        this.type = type;
        this.frame = frame;
        this.local = local;
        this.list = list;
        this.anchor = anchor;
    }

    /** The parts of a {@code Shape}, even of one that the game refuses, so that its points can be put right. */
    static List<PointList> ofShape(Literal shape, Frame frame) {
        List<PointList> parts = new ArrayList<>();
        for (Literal record : shape.type() == Literal.Type.LIST ? shape.children() : List.of(shape)) {
            for (Literal part : record.children()) {
                Arrays.stream(Type.values())
                        .filter(type -> type.compareTo(Type.PIVOT) < 0)
                        .filter(type -> type.name().equalsIgnoreCase(Literal.plain(part.name())))
                        .forEach(type -> of(type, part, frame).ifPresent(parts::add));
            }
        }
        return parts;
    }

    static PointList ofAnchor(VectorField field, float x, float y, Frame frame) {
        return new PointList(Type.ANCHOR, frame, new float[] {x, y}, null, field);
    }

    /** Nothing, unless the list starts with a point. */
    static Optional<PointList> of(Type type, Literal list, Frame frame) {
        float[] local = new float[2 * Math.min(list.children().size() / 2, type.most)];
        for (int i = 0; i < local.length; i++) {
            local[i] = list.children().get(i).number();
            if (!Float.isFinite(local[i])) {
                return Optional.empty();
            }
        }
        return local.length == 0 ? Optional.empty() : Optional.of(new PointList(type, frame, local, list, null));
    }

    public int size() {
        return local.length / 2;
    }

    /** Each edge runs from the point of its number to the next. */
    public int edges() {
        return type == Type.POLYGON || type == Type.LOOP ? size() : size() - 1;
    }

    /** Past the last point comes the first. */
    public float x(int point) {
        return (float) (frame.x() + localX(point) * Math.cos(frame.angle()) - localY(point) * Math.sin(frame.angle()));
    }

    public float y(int point) {
        return (float) (frame.y() + localX(point) * Math.sin(frame.angle()) + localY(point) * Math.cos(frame.angle()));
    }

    private float localX(int point) {
        return local[2 * (point % size())];
    }

    private float localY(int point) {
        return local[2 * (point % size()) + 1];
    }

    /** Whether it lies in the world, and so does not follow its entity's position. */
    public boolean isPivot() {
        return type == Type.PIVOT;
    }

    /** Whether points can be added to it and deleted. */
    public boolean isFreeForm() {
        return type.most == Integer.MAX_VALUE;
    }

    boolean passes(float x, float y, float reach) {
        boolean near = Distances.toSegment(x, y, x(0), y(0), x(0), y(0)) <= reach;
        for (int edge = 0; edge < edges() && !near; edge++) {
            near = Distances.toSegment(x, y, x(edge), y(edge), x(edge + 1), y(edge + 1)) <= reach;
        }
        return near;
    }

    /** With a point moved by a distance in the world. The block may already differ in later points. */
    public SourceBlock moved(SourceBlock block, int point, double byX, double byY) {
        double cos = Math.cos(frame.angle());
        double sin = Math.sin(frame.angle());
        float x = Rounding.tidy(localX(point), localX(point) + byX * cos + byY * sin);
        float y = Rounding.tidy(localY(point), localY(point) + byY * cos - byX * sin);
        if (x == localX(point) && y == localY(point)) {
            return block;
        }
        return anchor != null
                ? block.with(anchor.name(), x, y)
                : block.withPoint(Objects.requireNonNull(list), point, x, y);
    }

    /** With a new point in the middle of an edge. */
    public SourceBlock split(SourceBlock block, int edge) {
        return block.withNewPoint(
                Objects.requireNonNull(list),
                edge + 1,
                Rounding.rounded((localX(edge) + (double) localX(edge + 1)) / 2),
                Rounding.rounded((localY(edge) + (double) localY(edge + 1)) / 2));
    }

    /** Without a point, unless too few would be left. */
    public SourceBlock without(SourceBlock block, int point) {
        return size() > type.least ? block.withoutPoint(Objects.requireNonNull(list), point) : block;
    }
}
