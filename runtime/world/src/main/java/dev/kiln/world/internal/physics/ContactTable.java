package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;
import dev.kiln.world.internal.solver.ContactConstraint;
import java.util.ArrayList;
import java.util.List;

/**
 * The contacts that last from step to step, in no order, and the {@link Pair} of each.
 *
 * <pre>
 * 0 first slot, of the older body   1 second slot   2 flags
 * 3 impulses in a whole step: first point, second point, friction, rolling   7 first body's part   8 second's
 * </pre>
 */
public final class ContactTable {
    public static final int FIRST_SLOT = 0;
    public static final int SECOND_SLOT = 1;
    public static final int FLAGS = 2;
    public static final int IMPULSES = 3;
    public static final int FIRST_PART = 7;
    public static final int SECOND_PART = 8;
    public static final int STRIDE = 9;

    // Saves hold these flags as they are.
    /** Two solid bodies touch. */
    static final int TOUCHING = 1;
    /** A body is inside a trigger. */
    static final int INSIDE = 2;
    /** The solver holds the two apart, though they may not touch yet. */
    static final int SOLVED = 4;

    static final int TWO_POINTS = 8;
    /** One is a mover that stands on the other. */
    static final int STANDING = 16;

    public static final int ALL_FLAGS = 31;

    /** The largest mass at the largest speed. Far more overflows in the solver. */
    public static final float LARGEST_IMPULSE = 1e18f;

    final Table table;
    /** By row. */
    final List<Pair> pairs = new ArrayList<>();

    private final Block block;

    ContactTable(Block block) {
        this.block = block;
        table = block.unorderedTable(STRIDE);
    }

    /** Makes the pairs of a block that was replaced. */
    void adopt(Bodies bodies, PairLists lists) {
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
    void remove(Pair pair) {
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
