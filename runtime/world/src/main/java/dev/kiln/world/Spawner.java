package dev.kiln.world;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Blueprint;
import dev.kiln.pack.level.CollisionShape;
import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.ObjectLayer;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.geometry.GridBoxes;
import dev.kiln.world.internal.text.Identifiers;
import dev.kiln.world.math.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes entities from blueprints. It checks them all first, so a mistake shows even in an entity that does not appear. */
final class Spawner {
    private static final String PROBABILITY = Identifiers.plain("SpawnProbability");
    private static final float CERTAIN = 100;

    /** One entity to be. */
    private static final class Plan {
        final PendingEntity pending;
        final String where;
        final Map<EntityField, String> references = new HashMap<>();
        /** What references call it. */
        String id = "";

        float probability = CERTAIN;
        /** For a joint: the points of the world at which it holds A and B, or none if its anchors are given. */
        float[] pivots = {};

        Plan(PendingEntity pending, String where) {
            this.pending = pending;
            this.where = where;
        }
    }

    private final WorldState state;
    private final float originX;
    private final float originY;
    private final List<Plan> plans = new ArrayList<>();

    Spawner(WorldState state, float originX, float originY) {
        this.state = state;
        this.originX = originX;
        this.originY = originY;
    }

    long[] spawn(Archetype archetype) {
        for (Archetype.Entity entity : archetype.entities()) {
            plan(entity, archetype.name() + ": entity " + (plans.size() + 1), null);
        }
        for (Plan plan : plans) {
            for (String id : plan.references.values()) {
                if (plans.stream().filter(other -> other.id.equals(id)).count() != 1) {
                    throw new IllegalArgumentException(
                            plan.where + ": exactly one entity must have the Id " + Identifiers.brief(id));
                }
            }
        }
        return spawnPlans();
    }

    /** An object with no kind is a note or a shape for the game to read, and is passed over. */
    long[] spawn(List<LevelObject> objects) {
        plan(objects, null);
        return spawnPlans();
    }

    /** @param everyObject whether objects with no kind become ground too */
    long[] spawn(List<Layer> layers, EntityKind ground, boolean everyObject) {
        state.schema.numberOf(ground);
        if (!ground.startsWith(Body.COMPONENT)) {
            throw new IllegalArgumentException(ground + " cannot be a level's ground; give it a Body");
        }
        for (Layer layer : layers) {
            if (layer instanceof TileLayer tiles) {
                tiles.collision().forEach(piece -> plan(piece, ground, layer.toString()));
            } else if (layer instanceof ObjectLayer objects) {
                plan(objects.objects(), everyObject ? ground : null);
            }
        }
        return spawnPlans();
    }

    private void plan(List<LevelObject> objects, @Nullable EntityKind ground) {
        for (LevelObject object : objects) {
            boolean solid = object.pointCount() > 0
                    || object.width() > 0 && object.height() > 0 && object.shape() != LevelObject.Shape.TEXT;
            if (!object.kind().isEmpty() || ground != null && solid) {
                plan(object, object.level().name() + ": object " + object.id(), ground);
            }
        }
    }

    /** Tiles have classes and properties for many ends, so those that name no kind or field are passed over. */
    private void plan(CollisionShape piece, EntityKind ground, String where) {
        try {
            EntityKind kind = bodyKind(piece.source().map(LevelObject::kind))
                    .or(() -> bodyKind(piece.tile().map(Tile::kind)))
                    .orElse(ground);
            var plan = new Plan(new PendingEntity(kind), where);
            ShapeReader.Centred centred = ShapeReader.centre(ShapeReader.of(piece));
            int[] row = plan.pending.row(Body.COMPONENT);
            plan.pending.shape = centred.shape();
            Body.POSITION.store(centred.x(), centred.y(), row, Body.POSITION.column);
            Body.SIZE.store(centred.width(), centred.height(), row, Body.SIZE.column);
            piece.tile().ifPresent(tile -> assignKnown(tile.properties(), plan.pending));
            piece.source().ifPresent(source -> assignKnown(source.properties(), plan.pending));
            moveToOrigin(plan.pending);
            plans.add(plan);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IllegalArgumentException(where + ": " + e.getMessage(), e);
        }
    }

    private Optional<EntityKind> bodyKind(Optional<String> name) {
        return name.flatMap(it -> Identifiers.find(it, state.schema.kinds, EntityKind::name))
                .filter(kind -> kind.startsWith(Body.COMPONENT));
    }

    private static void assignKnown(Properties properties, PendingEntity pending) {
        for (Value value : properties) {
            Field field = pending.kind.findField(value.name());
            if (field != null && value.type() != Value.Type.NULL) {
                field.assign(value, pending.row(field.component), field.column);
            }
        }
    }

    long[] spawn(Grid grid, IntPredicate chosen, EntityKind kind) {
        if (!kind.startsWith(Body.COMPONENT)
                || kind.row(Body.COMPONENT)[Body.RADIUS.column] != 0
                || kind.shape != Shape.NONE) {
            throw new IllegalArgumentException(kind + " cannot cover a grid; give it a Body with no Radius or Shape");
        }
        boolean oneWay = kind.row(Body.COMPONENT)[Body.ONE_WAY.column] != 0;
        return GridBoxes.cover(grid, chosen, !oneWay).stream()
                .mapToLong(box -> spawn(grid, box, kind))
                .toArray();
    }

    private long spawn(Grid grid, GridBoxes.Box box, EntityKind kind) {
        float x = originX + grid.offsetX() + (box.column() + box.columns() / 2f) * grid.cellWidth();
        float y = originY + grid.offsetY() + (box.row() + box.rows() / 2f) * grid.cellHeight();
        long entity = state.spawn(kind, x, y);
        state.put(entity, Body.SIZE.x(), Body.SIZE.x().encode((float) box.columns() * grid.cellWidth()));
        state.put(entity, Body.SIZE.y(), Body.SIZE.y().encode((float) box.rows() * grid.cellHeight()));
        return entity;
    }

    private void plan(Blueprint blueprint, String where, @Nullable EntityKind ground) {
        try {
            boolean plain = ground != null && blueprint.kind().isEmpty();
            var plan = new Plan(
                    new PendingEntity(ground != null && plain ? ground : state.schema.kind(blueprint.kind())), where);
            if (blueprint instanceof LevelObject object) {
                plan.id = object.id();
                place(object, plan);
            }
            for (Value value : blueprint.properties()) {
                if (value.type() != Value.Type.NULL) {
                    assign(value, plan, blueprint instanceof Archetype.Entity);
                }
            }
            moveToOrigin(plan.pending);
            plans.add(plan);
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new IllegalArgumentException(where + ": " + e.getMessage(), e);
        }
    }

    private static float percentage(Value value) {
        float percent = value.asFloat();
        if (!(percent >= 0 && percent <= CERTAIN)) {
            throw new IllegalArgumentException(value.name() + " must be a percentage from 0 to 100, not " + percent);
        }
        return percent;
    }

    /** An archetype's Id, Shape and Pivot are not fields, unless the kind has or ignores one of that name. */
    private static void assign(Value value, Plan plan, boolean inArchetype) {
        PendingEntity pending = plan.pending;
        String name = Identifiers.plain(value.name());
        boolean special = inArchetype && pending.kind.findField(name) == null && !pending.kind.ignores(name);
        if (name.equals(PROBABILITY)) {
            plan.probability = percentage(value);
        } else if (special && name.equals("id")) {
            plan.id = value.asString();
        } else if (special && name.equals("shape") && pending.kind.allows(Body.COMPONENT)) {
            pending.row(Body.COMPONENT);
            pending.shape = ShapeReader.of(value);
        } else if (special && name.equals("pivot") && pending.kind.allows(Joint.COMPONENT)) {
            pending.row(Joint.COMPONENT);
            plan.pivots = ShapeReader.numbers(value);
            if (plan.pivots.length != 2 && plan.pivots.length != 4) {
                throw new IllegalArgumentException("a Pivot is one point, or one for each body: 2 or 4 numbers");
            }
        } else {
            Field field = pending.kind.field(value.name());
            if (field instanceof EntityField reference && inArchetype && value.type() == Value.Type.STRING) {
                pending.row(field.component);
                plan.references.put(reference, value.asString());
            } else if (field != null) {
                field.assign(value, pending.row(field.component), field.column);
                if (field instanceof EntityField reference) {
                    plan.references.put(reference, value.asString());
                }
            }
        }
    }

    /**
     * Gives the object's centre, angle and size to the fields of those names, and its outline to a body. A size or a shape
     * that the kind sets is kept. A joint holds at the centre, or at the two ends of a line.
     */
    private static void place(LevelObject object, Plan plan) {
        PendingEntity pending = plan.pending;
        EntityKind kind = pending.kind;
        float angle = object.rotationDegrees() * (float) (Math.PI / 180);
        float x = (0.5f - object.pivotX()) * object.width();
        float y = (0.5f - object.pivotY()) * object.height();
        float width = object.width();
        float height = object.height();
        boolean formed = kind.shape != Shape.NONE || kind.presets(Body.SIZE) || kind.presets(Body.RADIUS);
        Shape outline = kind.allows(Body.COMPONENT) && !formed ? ShapeReader.of(object) : Shape.NONE;
        if (outline != Shape.NONE) {
            ShapeReader.Centred centred = ShapeReader.centre(outline);
            pending.shape = centred.shape();
            x = centred.x();
            y = centred.y();
            width = centred.width();
            height = centred.height();
        }
        float[] centre = inLevel(object, angle, x, y);
        if (kind.findField("Position") instanceof VectorField position) {
            position.store(centre[0], centre[1], pending.row(position.component), position.column);
        }
        plan.pivots = centre;
        if (object.shape() == LevelObject.Shape.POLYLINE && object.pointCount() > 0) {
            int last = object.pointCount() - 1;
            float[] from = inLevel(object, angle, object.pointX(0), object.pointY(0));
            float[] to = inLevel(object, angle, object.pointX(last), object.pointY(last));
            plan.pivots = new float[] {from[0], from[1], to[0], to[1]};
        }
        if (angle != 0 && kind.findField("Angle") instanceof FloatField turned) {
            pending.row(turned.component)[turned.column] = turned.encode(angle);
        }
        boolean hasArea = width > 0 && height > 0;
        if (hasArea && kind.findField("Size") instanceof VectorField size && !kind.presets(size)) {
            size.store(width, height, pending.row(size.component), size.column);
            boolean round = object.shape() == LevelObject.Shape.ELLIPSE && outline == Shape.NONE;
            if (size == Body.SIZE && round && !kind.presets(Body.RADIUS)) {
                float radius = Math.min(object.width(), object.height()) / 2;
                pending.row(Body.COMPONENT)[Body.RADIUS.column] = Body.RADIUS.encode(radius);
            }
        }
    }

    private static float[] inLevel(LevelObject object, float angle, float x, float y) {
        float cos = PortableMath.cos(angle);
        float sin = PortableMath.sin(angle);
        return new float[] {object.x() + cos * x - sin * y, object.y() + sin * x + cos * y};
    }

    private void moveToOrigin(PendingEntity pending) {
        for (VectorField position : state.schema.positions) {
            if (pending.has(position.component)) {
                position.move(originX, originY, pending.row(position.component), position.column);
            }
        }
    }

    private long[] spawnPlans() {
        var entities = new long[plans.size()];
        Map<String, Long> byId = new HashMap<>();
        for (int i = 0; i < entities.length; i++) {
            Plan plan = plans.get(i);
            if (plan.probability == CERTAIN || state.random.fraction() * CERTAIN < plan.probability) {
                entities[i] = state.spawnEmpty(plan.pending.kind);
                plan.pending.fill(state, entities[i]);
                byId.put(plan.id, entities[i]);
            }
        }
        for (int i = 0; i < entities.length; i++) {
            if (entities[i] != World.NONE && !connect(plans.get(i), entities[i], byId)) {
                state.destroy(entities[i]);
            }
        }
        return Arrays.stream(entities).filter(state.entities::isAlive).toArray();
    }

    /** Fills in an entity's references, and says whether it can stay. A joint cannot, if one of its bodies did not appear. */
    private boolean connect(Plan plan, long entity, Map<String, Long> byId) {
        boolean whole = true;
        for (Map.Entry<EntityField, String> reference : plan.references.entrySet()) {
            long other = byId.getOrDefault(reference.getValue(), World.NONE);
            state.block.putLong(state.at(entity, reference.getKey()), other);
            whole &= reference.getKey().component != Joint.COMPONENT
                    || state.entities.isAlive(other) && state.row(other, Body.COMPONENT) != Entities.ABSENT;
        }
        if (whole && plan.pending.has(Joint.COMPONENT)) {
            float[] at = plan.pivots;
            if (at.length > 0) {
                int last = at.length - 2;
                state.anchors.fit(entity, originX + at[0], originY + at[1], originX + at[last], originY + at[last + 1]);
            } else {
                state.anchors.shiftJoint(state.at(entity, Joint.COMPONENT), originX, originY);
            }
            state.engine.jointChanged(Entities.slot(entity));
        }
        return whole;
    }
}
