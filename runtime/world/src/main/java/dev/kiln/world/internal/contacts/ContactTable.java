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
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.bodies.PairLists;
import dev.kiln.world.internal.solver.ContactConstraint;
import java.util.ArrayList;
import java.util.List;

/** The contacts that last from step to step, as rows of the block in no order, and the {@link Pair} of each. */
public final class ContactTable {
    public final BlockTable table;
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
            int at = table.at(row) + IMPULSES;
            pair.firstImpulse = block.getFloat(at);
            pair.secondImpulse = block.getFloat(at + 1);
            pair.frictionImpulse = block.getFloat(at + 2);
            pair.rollingImpulse = block.getFloat(at + 3);
            pairs.add(pair);
        }
    }

    /** Gives a constraint a share of the pair's impulses. */
    static void loadImpulses(Pair pair, ContactConstraint into, float share) {
        boolean solved = (pair.stored & SOLVED) != 0;
        into.firstImpulse = solved ? share * pair.firstImpulse : 0;
        into.secondImpulse = solved ? share * pair.secondImpulse : 0;
        into.frictionImpulse = solved ? share * pair.frictionImpulse : 0;
        into.rollingImpulse = solved ? share * pair.rollingImpulse : 0;
        if ((pair.stored & TWO_POINTS) == 0 && into.twoPoints && into.secondGap < into.firstGap) {
            into.secondImpulse = into.firstImpulse;
            into.firstImpulse = 0;
        }
    }

    /** Gives the pair a multiple of a constraint's impulses, or zeros if they are too large. */
    static void keepImpulses(Pair pair, ContactConstraint from, float times) {
        float sum = Math.abs(from.firstImpulse)
                + Math.abs(from.secondImpulse)
                + Math.abs(from.frictionImpulse)
                + Math.abs(from.rollingImpulse);
        boolean fits = times * sum <= LARGEST_IMPULSE;
        pair.firstImpulse = fits ? times * from.firstImpulse : 0;
        pair.secondImpulse = fits ? times * from.secondImpulse : 0;
        pair.frictionImpulse = fits ? times * from.frictionImpulse : 0;
        pair.rollingImpulse = fits ? times * from.rollingImpulse : 0;
    }

    /** Makes the table agree with a pair's flags and, if it was solved, its impulses. */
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
        boolean solved = (pair.flags & SOLVED) != 0;
        int at = table.at(pair.row);
        block.putInt(at + FLAGS, pair.flags);
        block.putFloat(at + IMPULSES, solved ? pair.firstImpulse : 0);
        block.putFloat(at + IMPULSES + 1, solved ? pair.secondImpulse : 0);
        block.putFloat(at + IMPULSES + 2, solved ? pair.frictionImpulse : 0);
        block.putFloat(at + IMPULSES + 3, solved ? pair.rollingImpulse : 0);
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
