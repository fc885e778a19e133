package dev.kiln.world;

import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.layout.BodyLayout;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes sure that a block from outside holds together, so that no later call trips over it. */
final class StateCheck {
    private final WorldState state;
    private final Entities entities;

    private StateCheck(WorldState state) {
        this.state = state;
        entities = state.entities;
    }

    /** Throws {@link IllegalArgumentException} at the first fault. */
    static void run(WorldState state) {
        var check = new StateCheck(state);
        check.slots();
        check.lists();
        for (int component = 0; component < state.schema.components.size(); component++) {
            check.rows(component);
        }
        require(state.engine.shapes().isValid(), "a body's shape is malformed, or has a part that is not convex");
        check.contacts();
        check.settings();
    }

    /** The setters know the ranges, and change nothing when they are given what is there. */
    private void settings() {
        var physics = new Physics(state);
        physics.gravity(physics.gravityX(), physics.gravityY());
        physics.unitsPerMeter(physics.unitsPerMeter());
        physics.iterations(
                state.block.getInt(BlockHeader.VELOCITY_ITERATIONS),
                state.block.getInt(BlockHeader.POSITION_ITERATIONS));
    }

    private void contacts() {
        BlockTable table = state.engine.contacts();
        Set<List<Integer>> seen = new HashSet<>();
        for (int row = 0; row < table.count(); row++) {
            int first = bodyOf(table.get(row, FIRST_SLOT), table.get(row, FIRST_PART));
            int second = bodyOf(table.get(row, SECOND_SLOT), table.get(row, SECOND_PART));
            require(
                    first < second
                            && seen.add(
                                    List.of(first, second, table.get(row, FIRST_PART), table.get(row, SECOND_PART))),
                    "a contact is out of order, or listed twice");
            require((table.get(row, FLAGS) & ~ALL_FLAGS) == 0, "a contact has unknown flags");
            for (int column = IMPULSES; column < FIRST_PART; column++) {
                float impulse = state.block.getFloat(table.at(row) + column);
                require(Math.abs(impulse) <= LARGEST_IMPULSE, "a contact's impulse is out of range");
            }
        }
    }

    private int bodyOf(int slot, int part) {
        int row = slot >= 0 && slot < entities.slotCount() ? entities.row(slot, BodyLayout.COMPONENT) : Entities.ABSENT;
        require(row != Entities.ABSENT && state.engine.shapes().hasPart(row, part), "a contact names no body");
        return row;
    }

    private void slots() {
        List<Component> components = state.schema.components;
        for (int slot = 0; slot < entities.slotCount(); slot++) {
            int kind = entities.kindAt(slot);
            require(kind >= Entities.ABSENT && kind < state.schema.kinds.size(), "an entity is of no kind");
            require(Entities.generation(entities.idAt(slot)) > 0, "an entity has no generation");
            for (int component = 0; component < components.size(); component++) {
                int row = entities.row(slot, component);
                if (row != Entities.ABSENT) {
                    BlockTable table = entities.component(component);
                    require(
                            row >= 0 && row < table.count() && table.get(row, Entities.SLOT) == slot,
                            "an entity has another's component");
                    require(
                            kind != Entities.ABSENT
                                    && state.schema.kinds.get(kind).allows(components.get(component)),
                            "an entity has a component that its kind does not allow");
                }
            }
        }
    }

    private void lists() {
        int removals = state.block.getInt(BlockHeader.REMOVALS);
        require(removals >= 0 && removals <= Integer.MAX_VALUE / 2, "the count of removals is out of range");
        BitSet all = slotsIn(entities.all());
        BitSet free = slotsIn(entities.free());
        require(!all.intersects(free), "an entity's slot is free");
        var sorted = new BitSet();
        for (int kind = 0; kind < state.schema.kinds.size(); kind++) {
            BitSet listed = slotsIn(entities.ofKind(kind));
            for (int slot = listed.nextSetBit(0); slot >= 0; slot = listed.nextSetBit(slot + 1)) {
                int actual = entities.kindAt(slot);
                require(actual == kind || actual == Entities.ABSENT, "an entity is listed under another kind");
            }
            sorted.or(listed);
        }
        for (int slot = 0; slot < entities.slotCount(); slot++) {
            boolean alive = entities.kindAt(slot) != Entities.ABSENT;
            require(all.get(slot) == sorted.get(slot), "the lists of entities disagree");
            require(alive ? all.get(slot) : !all.get(slot) || entities.hasDeadRows(), "an entity is wrongly listed");
        }
    }

    private BitSet slotsIn(BlockTable list) {
        var slots = new BitSet();
        for (int row = 0; row < list.count(); row++) {
            int slot = slotOf(list, row);
            require(!slots.get(slot), "an entity is listed twice");
            slots.set(slot);
        }
        return slots;
    }

    private void rows(int component) {
        BlockTable table = entities.component(component);
        List<Field> fields = state.schema.components.get(component).fields();
        for (int row = 0; row < table.count(); row++) {
            boolean live = entities.row(slotOf(table, row), component) == row;
            require(live || entities.hasDeadRows(), "a component has no entity");
            for (Field field : fields) {
                field.check(state.block.words(), table.at(row) + field.column);
            }
        }
    }

    private int slotOf(BlockTable table, int row) {
        int slot = table.get(row, Entities.SLOT);
        require(slot >= 0 && slot < entities.slotCount(), "a row names an entity that does not exist");
        return slot;
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }
}
