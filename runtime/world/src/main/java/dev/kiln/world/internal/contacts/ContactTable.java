package dev.kiln.world.internal.contacts;

import static dev.kiln.world.internal.layout.ContactLayout.FIRST_PART;
import static dev.kiln.world.internal.layout.ContactLayout.FIRST_SLOT;
import static dev.kiln.world.internal.layout.ContactLayout.FLAGS;
import static dev.kiln.world.internal.layout.ContactLayout.IMPULSES;
import static dev.kiln.world.internal.layout.ContactLayout.LARGEST_IMPULSE;
import static dev.kiln.world.internal.layout.ContactLayout.SECOND_PART;
import static dev.kiln.world.internal.layout.ContactLayout.SECOND_SLOT;
import static dev.kiln.world.internal.layout.ContactLayout.SOLVED;
import static dev.kiln.world.internal.layout.ContactLayout.STRIDE;
import static dev.kiln.world.internal.layout.ContactLayout.TWO_POINTS;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;
import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.bodies.PairLists;
import dev.kiln.world.internal.solver.ContactConstraint;
import java.util.ArrayList;
import java.util.List;

/** The contacts that last from step to step, as rows of the block in no order, and the {@link Pair} of each. */
public final class ContactTable {
    public final Table table;
    /** By row. */
    public final List<Pair> pairs = new ArrayList<>();

    private final Block block;

    public ContactTable(Block block) {
        this.block = block;
        table = block.unorderedTable(STRIDE);
    }

    /** Makes the pairs of a block that was replaced. */
    public void adopt(Bodies bodies, PairLists lists) {
        pairs.clear();
        for (int row = 0; row < table.count(); row++) {
            Pair pair = lists.obtain(
                    bodies.at(table.get(row, FIRST_SLOT)).fixtures[table.get(row, FIRST_PART)],
                    bodies.at(table.get(row, SECOND_SLOT)).fixtures[table.get(row, SECOND_PART)]);
            pair.row = row;
            pair.stored = table.get(row, FLAGS);
            pair.flags = pair.stored;
            pairs.add(pair);
        }
    }

    /** Gives a constraint a share of the pair's impulses. */
    void loadImpulses(Pair pair, ContactConstraint into, float share) {
        if ((pair.stored & SOLVED) == 0) {
            into.firstImpulse = 0;
            into.secondImpulse = 0;
            into.frictionImpulse = 0;
            into.rollingImpulse = 0;
            return;
        }
        int at = table.at(pair.row) + IMPULSES;
        into.firstImpulse = share * block.getFloat(at);
        into.secondImpulse = share * block.getFloat(at + 1);
        into.frictionImpulse = share * block.getFloat(at + 2);
        into.rollingImpulse = share * block.getFloat(at + 3);
        if (into.twoPoints && (pair.stored & TWO_POINTS) == 0 && into.secondGap < into.firstGap) {
            into.secondImpulse = into.firstImpulse;
            into.firstImpulse = 0;
        }
    }

    /** Makes the table agree with a pair's flags. The impulses become zero. */
    void store(Pair pair) {
        pair.stored = pair.flags;
        if (pair.flags == 0) {
            remove(pair);
            return;
        }
        if (pair.row == Entities.ABSENT) {
            pair.row = table.append();
            pairs.add(pair);
            table.put(pair.row, FIRST_SLOT, pair.first.slot);
            table.put(pair.row, SECOND_SLOT, pair.second.slot);
            table.put(pair.row, FIRST_PART, pair.a.part);
            table.put(pair.row, SECOND_PART, pair.b.part);
        }
        int[] words = block.words();
        int at = table.at(pair.row);
        words[at + FLAGS] = pair.flags;
        for (int column = IMPULSES; column < FIRST_PART; column++) {
            words[at + column] = 0;
        }
    }

    void storeImpulses(Pair pair, ContactConstraint from, float times) {
        float sum = Math.abs(from.firstImpulse)
                + Math.abs(from.secondImpulse)
                + Math.abs(from.frictionImpulse)
                + Math.abs(from.rollingImpulse);
        if (times * sum <= LARGEST_IMPULSE) {
            int at = table.at(pair.row) + IMPULSES;
            block.putFloat(at, times * from.firstImpulse);
            block.putFloat(at + 1, times * from.secondImpulse);
            block.putFloat(at + 2, times * from.frictionImpulse);
            block.putFloat(at + 3, times * from.rollingImpulse);
        }
    }

    /** Drops a pair's row, if it has one, and fills the gap with the last. */
    public void remove(Pair pair) {
        if (pair.row != Entities.ABSENT) {
            Pair last = pairs.remove(pairs.size() - 1);
            if (last != pair) {
                System.arraycopy(block.words(), table.at(last.row), block.words(), table.at(pair.row), STRIDE);
                last.row = pair.row;
                pairs.set(last.row, last);
            }
            table.resize(pairs.size());
            pair.row = Entities.ABSENT;
        }
    }
}
