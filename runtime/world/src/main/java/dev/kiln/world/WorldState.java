package dev.kiln.world;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.SplitMix64;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.physics.PhysicsEngine;
import dev.kiln.world.internal.text.SaveSyntax;

/** A block laid out for a schema, and the way from an entity and a field to a word in it. */
final class WorldState {
    final Schema schema;
    final Block block;
    final Entities entities;
    final PhysicsEngine engine;
    final SplitMix64 random;
    final JointAnchors anchors = new JointAnchors(this);

    WorldState(Schema schema) {
        this.schema = schema;
        int[] strides = schema.components.stream()
                .mapToInt(component -> component.newRow().length)
                .toArray();
        block = new Block(Entities.tableCount(schema.kinds.size(), strides.length) + PhysicsEngine.TABLES);
        entities = new Entities(block, schema.kinds.size(), strides);
        engine = new PhysicsEngine(block, entities, schema.numberOf(Joint.COMPONENT), schema.numberOf(Mover.COMPONENT));
        random = new SplitMix64(block);
        block.putFloat(BlockHeader.GRAVITY_Y, 10);
        block.putFloat(BlockHeader.UNITS_PER_METER, 1);
        block.putInt(BlockHeader.VELOCITY_ITERATIONS, 8);
        block.putInt(BlockHeader.POSITION_ITERATIONS, 3);
        block.putInt(BlockHeader.SLEEPING, 1);
    }

    long spawn(EntityKind kind) {
        int number = schema.numberOf(kind);
        int slot = entities.create(number, schema.startingComponents(number), schema.startingRows(number));
        if (kind.shape != Shape.NONE) {
            engine.initShape(entities.row(slot, BodyLayout.COMPONENT), kind.shape.words);
        }
        return entities.idAt(slot);
    }

    long spawn(EntityKind kind, float x, float y) {
        Body.X.encode(x);
        Body.Y.encode(y);
        long entity = spawn(kind);
        for (int i = 0; i < schema.positions.size(); i++) {
            VectorField position = schema.positions.get(i);
            if (kind.startsWith(position.component)) {
                position.move(x, y, block.words(), at(entity, position));
            }
        }
        return entity;
    }

    /** Makes an entity with no components, whatever its kind starts with. */
    long spawnEmpty(EntityKind kind) {
        return entities.idAt(entities.create(schema.numberOf(kind), new int[0], new int[0][]));
    }

    void destroy(long entity) {
        int slot = slot(entity);
        engine.removeJoint(slot);
        engine.removeBody(slot);
        entities.destroy(slot);
    }

    /** Gives an entity a component that it lacks, with these values. The shape is for a body. */
    void add(long entity, Component component, int[] values, Shape shape) {
        entities.add(slot(entity), schema.numberOf(component), values);
        if (component == Body.COMPONENT) {
            engine.initShape(bodyRow(entity), shape.words);
        }
    }

    void remove(long entity, Component component) {
        if (row(entity, component) != Entities.ABSENT) {
            int slot = Entities.slot(entity);
            if (component == Body.COMPONENT) {
                engine.removeBody(slot);
            } else if (component == Joint.COMPONENT) {
                engine.removeJoint(slot);
            }
            entities.remove(slot, schema.numberOf(component));
        }
    }

    int slot(long entity) {
        if (!entities.isAlive(entity)) {
            throw new IllegalArgumentException(
                    entity == World.NONE
                            ? "World.NONE is not an entity; compare the id with it first"
                            : "entity " + SaveSyntax.id(entity) + " is not alive; ask world.isAlive(entity) first");
        }
        return Entities.slot(entity);
    }

    EntityKind kind(long entity) {
        return schema.kinds.get(entities.kindAt(slot(entity)));
    }

    /** The entity's row in the component's table, or {@link Entities#ABSENT}. */
    int row(long entity, Component component) {
        int slot = slot(entity);
        int number = schema.numberOf(component);
        return number == Entities.ABSENT ? number : entities.row(slot, number);
    }

    int bodyRow(long entity) {
        return requireRow(entity, Body.COMPONENT, BodyLayout.COMPONENT);
    }

    /** Where the entity's row of a component starts in the block. */
    int at(long entity, Component component) {
        int number = schema.numberOf(component);
        int row = requireRow(entity, component, number);
        return entities.component(number).at(row);
    }

    int at(long entity, Field field) {
        return at(entity, field.component) + field.column;
    }

    private int requireRow(long entity, Component component, int number) {
        int slot = slot(entity);
        int row = number == Entities.ABSENT ? number : entities.row(slot, number);
        if (row == Entities.ABSENT) {
            throw new IllegalArgumentException(kind(entity) + " " + SaveSyntax.id(entity) + " has no component "
                    + component + "; ask world.has(entity, component) first, or add it to the kind");
        }
        return row;
    }

    /** Setting what is already there wakes no body. */
    void put(long entity, Field field, int word) {
        int at = at(entity, field);
        if (block.getInt(at) != word) {
            block.putInt(at, word);
            if (field.component == Body.COMPONENT) {
                engine.changed(bodyRow(entity));
            } else if (field.component == Joint.COMPONENT) {
                engine.jointChanged(Entities.slot(entity));
            }
        }
    }

    /** A joint wakes both the body that it leaves and the one that it takes. */
    void put(long entity, EntityField field, long other) {
        int at = at(entity, field);
        boolean rejoins = field.component == Joint.COMPONENT && block.getLong(at) != other;
        if (rejoins) {
            if (other != World.NONE) {
                slot(other);
            }
            engine.jointChanged(Entities.slot(entity));
        }
        block.putLong(at, other);
        if (rejoins) {
            engine.jointChanged(Entities.slot(entity));
        }
    }

    /** Subtracts a point from every position, or from none if one would leave its range. */
    void shiftOrigin(float x, float y) {
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < schema.positions.size(); i++) {
                VectorField field = schema.positions.get(i);
                BlockTable table = entities.component(schema.numberOf(field.component));
                for (int row = 0; row < table.count(); row++) {
                    int at = table.at(row) + field.column;
                    int newX = field.x().encode(block.getFloat(at) - x);
                    int newY = field.y().encode(block.getFloat(at + 1) - y);
                    if (pass == 1) {
                        block.putInt(at, newX);
                        block.putInt(at + 1, newY);
                    }
                }
            }
        }
        anchors.shift(-x, -y);
        engine.replaced();
    }

    void copyFrom(int[] words) {
        block.copyFrom(words);
        engine.stepMotion().clear();
        engine.replaced();
    }
}
