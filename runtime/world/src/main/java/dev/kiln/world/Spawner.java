package dev.kiln.world;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Blueprint;
import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.Value;
import dev.kiln.world.math.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Makes entities from blueprints. It checks them all first, so a mistake shows whatever the dice say. */
final class Spawner {
    private static final String PROBABILITY = Names.plain("SpawnProbability");
    private static final float CERTAIN = 100;

    private record Plan(Blueprint blueprint, Draft draft, float probability, Map<EntityField, String> references) {}

    private final State state;
    private final float originX;
    private final float originY;
    private final List<Plan> plans = new ArrayList<>();

    Spawner(State state, float originX, float originY) {
        this.state = state;
        this.originX = originX;
        this.originY = originY;
    }

    long[] spawn(Archetype archetype) {
        for (Archetype.Entity entity : archetype.entities()) {
            plan(entity, archetype.name() + ": entity " + (plans.size() + 1));
        }
        return carryOut();
    }

    /** An object with no kind is a note or a shape for the game to read, and is passed over. */
    long[] spawn(List<LevelObject> objects) {
        for (LevelObject object : objects) {
            if (!object.kind().isEmpty()) {
                plan(object, object.level().name() + ": object " + object.id());
            }
        }
        return carryOut();
    }

    long[] spawn(Grid grid, IntPredicate chosen, EntityKind kind) {
        if (!kind.startsWith(Body.COMPONENT) || kind.row(Body.COMPONENT)[Body.RADIUS.column] != 0) {
            throw new IllegalArgumentException(kind + " cannot cover a grid; give it a Body with no Radius");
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

    private void plan(Blueprint blueprint, String where) {
        try {
            var draft = new Draft(state.schema.kind(blueprint.kind()));
            if (blueprint instanceof LevelObject object) {
                place(object, draft);
            }
            float probability = CERTAIN;
            Map<EntityField, String> references = new HashMap<>();
            for (Value value : blueprint.properties()) {
                if (value.type() == Value.Type.NULL) {
                    continue;
                }
                if (Names.plain(value.name()).equals(PROBABILITY)) {
                    probability = percentage(value);
                } else {
                    assign(value, draft, references);
                }
            }
            moveToOrigin(draft);
            plans.add(new Plan(blueprint, draft, probability, references));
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

    private static void assign(Value value, Draft draft, Map<EntityField, String> references) {
        Field field = draft.kind.field(value.name());
        if (field != null) {
            field.assign(value, draft.row(field.component), field.column);
        }
        if (field instanceof EntityField reference) {
            references.put(reference, value.asString());
        }
    }

    /** Gives the object's centre, angle and size to the fields of those names. A size that the kind sets is kept. */
    private static void place(LevelObject object, Draft draft) {
        EntityKind kind = draft.kind;
        float angle = object.rotationDegrees() * (float) (Math.PI / 180);
        if (kind.findField("Position") instanceof VectorField position) {
            float x = (0.5f - object.pivotX()) * object.width();
            float y = (0.5f - object.pivotY()) * object.height();
            float cos = PortableMath.cos(angle);
            float sin = PortableMath.sin(angle);
            int[] row = draft.row(position.component);
            position.store(object.x() + cos * x - sin * y, object.y() + sin * x + cos * y, row, position.column);
        }
        if (angle != 0 && kind.findField("Angle") instanceof FloatField turned) {
            draft.row(turned.component)[turned.column] = turned.encode(angle);
        }
        boolean hasArea = object.width() > 0 && object.height() > 0;
        if (hasArea && kind.findField("Size") instanceof VectorField size && !kind.presets(size)) {
            size.store(object.width(), object.height(), draft.row(size.component), size.column);
            if (size == Body.SIZE && object.shape() == LevelObject.Shape.ELLIPSE && !kind.presets(Body.RADIUS)) {
                float radius = Math.min(object.width(), object.height()) / 2;
                draft.row(Body.COMPONENT)[Body.RADIUS.column] = Body.RADIUS.encode(radius);
            }
        }
    }

    private void moveToOrigin(Draft draft) {
        for (VectorField position : state.schema.positions) {
            if (draft.has(position.component)) {
                position.move(originX, originY, draft.row(position.component), position.column);
            }
        }
    }

    private long[] carryOut() {
        var entities = new long[plans.size()];
        Map<String, Long> byObjectId = new HashMap<>();
        for (int i = 0; i < entities.length; i++) {
            Plan plan = plans.get(i);
            if (plan.probability() == CERTAIN || state.dice.fraction() * CERTAIN < plan.probability()) {
                entities[i] = state.spawnBare(plan.draft().kind);
                plan.draft().fill(state, entities[i]);
                if (plan.blueprint() instanceof LevelObject object) {
                    byObjectId.put(object.id(), entities[i]);
                }
            }
        }
        for (int i = 0; i < entities.length; i++) {
            long entity = entities[i];
            if (entity != World.NONE) {
                plans.get(i)
                        .references()
                        .forEach((field, id) ->
                                state.block.putLong(state.at(entity, field), byObjectId.getOrDefault(id, World.NONE)));
            }
        }
        return Arrays.stream(entities).filter(entity -> entity != World.NONE).toArray();
    }
}
