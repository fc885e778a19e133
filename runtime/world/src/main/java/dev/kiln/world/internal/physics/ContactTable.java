package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Table;

/**
 * The contacts that last from step to step, sorted by their bodies' rows.
 *
 * <pre>
 * 0 first row   1 second row, the greater   2 flags   3 impulses: first point, second point, friction, rolling
 * </pre>
 */
public final class ContactTable {
    public static final int FIRST_ROW = 0;
    public static final int SECOND_ROW = 1;
    public static final int FLAGS = 2;
    public static final int IMPULSES = 3;
    public static final int STRIDE = 7;

    // Saves hold these flags as they are.
    /** Two solid bodies touch. */
    static final int TOUCHING = 1;
    /** A body is inside a trigger. */
    static final int INSIDE = 2;
    /** The solver holds the two apart, though they may not touch yet. */
    static final int SOLVED = 4;

    static final int TWO_POINTS = 8;
    public static final int ALL_FLAGS = 15;

    /** The largest mass at the largest speed. Far more overflows in the solver, and spoils even a static body's copy. */
    public static final float LARGEST_IMPULSE = 1e18f;

    final Table table;
    private int[] newRows = {};

    ContactTable(Block block) {
        table = block.table(STRIDE);
    }

    long key(int contact) {
        return Pairs.key(table.get(contact, FIRST_ROW), table.get(contact, SECOND_ROW));
    }

    /** Before the body table is compacted: drops the contacts of dead rows, wakes what they held, renumbers the rest. */
    void dropDead(Bodies bodies) {
        int rows = bodies.table.count();
        if (newRows.length < rows) {
            newRows = new int[2 * rows];
        }
        int live = 0;
        for (int row = 0; row < rows; row++) {
            if (bodies.isLive(row)) {
                newRows[row] = live++;
            } else {
                newRows[row] = -1;
                bodies.forgetFrom(row);
            }
        }
        int kept = 0;
        for (int contact = 0; contact < table.count(); contact++) {
            int first = table.get(contact, FIRST_ROW);
            int second = table.get(contact, SECOND_ROW);
            if (newRows[first] >= 0 && newRows[second] >= 0) {
                table.put(kept, FIRST_ROW, newRows[first]);
                table.put(kept, SECOND_ROW, newRows[second]);
                for (int column = FLAGS; column < STRIDE; column++) {
                    table.put(kept, column, table.get(contact, column));
                }
                kept++;
            } else if ((table.get(contact, FLAGS) & SOLVED) != 0) {
                int survivor = newRows[first] >= 0 ? first : second;
                if (bodies.table.get(survivor, BodyLayout.MOTION) == BodyLayout.DYNAMIC) {
                    bodies.wake(survivor);
                }
            }
        }
        table.resize(kept);
    }
}
