package dev.kiln.editor.internal.preview;

import dev.kiln.editor.internal.document.SourceBlock;
import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Field;
import dev.kiln.world.FloatField;
import dev.kiln.world.Joint;
import dev.kiln.world.Shape;
import dev.kiln.world.VectorField;
import dev.kiln.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entity of the document, as the game's world takes it. Its place and shape come from the fields called
 * {@code Position}, {@code Angle}, {@code Size} and {@code Radius}, of whatever component, and are 0 where it has none.
 *
 * @param kind null if the game has none of that name, and then there is no entity either
 * @param problem why the game would refuse it, or empty
 * @param shape null for a plain box or circle. Otherwise the width and height are of a box about the position that holds it
 * @param outlines the lists of points in its text
 */
public record PreviewEntity(
        SourceBlock source,
        @Nullable EntityKind kind,
        long entity,
        String problem,
        float x,
        float y,
        float angle,
        float width,
        float height,
        float radius,
        @Nullable Shape shape,
        List<PointList> outlines) {
    public static final String SHAPE = "Shape";

    /** One whose kind the game does not have. */
    static PreviewEntity unknown(SourceBlock block) {
        String problem = "the game has no kind '" + block.kind() + "'";
        return new PreviewEntity(block, null, World.NONE, problem, 0, 0, 0, 0, 0, 0, null, List.of());
    }

    /** As an entity of a world is. */
    static PreviewEntity of(World world, SourceBlock block, long entity, String problem) {
        EntityKind kind = world.kind(entity);
        Field position = kind.fieldNamed("Position").orElse(null);
        Field size = kind.fieldNamed("Size").orElse(null);
        PreviewEntity plain = new PreviewEntity(
                block,
                kind,
                entity,
                problem,
                position instanceof VectorField vector ? read(world, entity, vector.x()) : 0,
                position instanceof VectorField vector ? read(world, entity, vector.y()) : 0,
                kind.fieldNamed("Angle").orElse(null) instanceof FloatField angle ? read(world, entity, angle) : 0,
                size instanceof VectorField vector ? read(world, entity, vector.x()) : 0,
                size instanceof VectorField vector ? read(world, entity, vector.y()) : 0,
                kind.fieldNamed("Radius").orElse(null) instanceof FloatField radius ? read(world, entity, radius) : 0,
                null,
                List.of());
        return world.has(entity, Body.COMPONENT) ? plain.shaped(world.physics().shape(entity)) : plain;
    }

    private static float read(World world, long entity, FloatField field) {
        return world.has(entity, field.component()) ? world.get(entity, field) : 0;
    }

    private PreviewEntity shaped(Shape actual) {
        List<PointList> parts = source.root()
                .field(SHAPE)
                .map(written -> PointList.ofShape(written, new PointList.Frame(x, y, angle)))
                .orElse(List.of());
        if (parts.isEmpty()
                && actual.equals(radius > 0 ? Shape.circle(0, 0, radius) : Shape.box(0, 0, width, height))) {
            return this;
        }
        float[] reach = new float[2];
        for (int part = 0; part < actual.partCount(); part++) {
            float[] points = actual.points(part);
            for (int i = 0; i < points.length; i++) {
                reach[i % 2] = Math.max(reach[i % 2], Math.abs(points[i]) + actual.radius(part));
            }
        }
        return new PreviewEntity(
                source, kind, entity, problem, x, y, angle, 2 * reach[0], 2 * reach[1], 0, actual, parts);
    }

    /** With its references filled in. A joint that has no position lies between its ends. */
    PreviewEntity linked(String newProblem, List<PointList> ends) {
        if (ends.isEmpty() || kind == null || !isJoint(kind)) {
            return new PreviewEntity(
                    source, kind, entity, newProblem, x, y, angle, width, height, radius, shape, outlines);
        }
        PointList last = ends.get(ends.size() - 1);
        float middleX = ends.get(0).x(0) / 2 + last.x(1) / 2;
        float middleY = ends.get(0).y(0) / 2 + last.y(1) / 2;
        return new PreviewEntity(source, kind, entity, newProblem, middleX, middleY, 0, 0, 0, 0, null, ends);
    }

    public boolean has(World world, Component component) {
        return kind != null && world.has(entity, component);
    }

    /** Whether it is a box, a circle or a mere place, and neither a shape nor a joint. */
    public boolean isPlain() {
        return shape == null && outlines.isEmpty();
    }

    /** How far along its own x a point of the world lies from its middle. */
    public float localX(float worldX, float worldY) {
        return (float) ((worldX - x) * Math.cos(angle) + (worldY - y) * Math.sin(angle));
    }

    public float localY(float worldX, float worldY) {
        return (float) ((worldY - y) * Math.cos(angle) - (worldX - x) * Math.sin(angle));
    }

    public float worldX(float localX, float localY) {
        return (float) (x + localX * Math.cos(angle) - localY * Math.sin(angle));
    }

    public float worldY(float localX, float localY) {
        return (float) (y + localX * Math.sin(angle) + localY * Math.cos(angle));
    }

    public float halfWidth() {
        return radius > 0 ? radius : width / 2;
    }

    public float halfHeight() {
        return radius > 0 ? radius : height / 2;
    }

    /** Whether it covers a point, if it reaches at least some way from its middle. */
    public boolean covers(float worldX, float worldY, float leastReach) {
        if (!isPlain()) {
            return shape != null
                            && Distances.toShape(localX(worldX, worldY), localY(worldX, worldY), shape) <= leastReach
                    || outlines.stream().anyMatch(outline -> outline.passes(worldX, worldY, leastReach));
        }
        return kind != null
                && Math.abs(localX(worldX, worldY)) <= Math.max(halfWidth(), leastReach)
                && Math.abs(localY(worldX, worldY)) <= Math.max(halfHeight(), leastReach);
    }

    /** Whether a kind is placed by the bodies that it joins. */
    public static boolean isJoint(EntityKind kind) {
        return kind.components().contains(Joint.COMPONENT)
                && kind.fieldNamed("Position").isEmpty();
    }
}
