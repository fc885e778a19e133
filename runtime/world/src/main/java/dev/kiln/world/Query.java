package dev.kiln.world;

import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;

/**
 * Walks over the entities of a kind, or with some components, oldest first and without allocating. Make it once and keep
 * it. The loop may destroy and spawn anything; it does not visit what it spawns. It must not step or restore the world,
 * and a loop inside it needs a query of its own.
 *
 * <pre>{@code
 * for (long coin = coins.first(); coin != World.NONE; coin = coins.next()) { ... }
 * }</pre>
 */
public final class Query {
    private final Entities entities;
    private final BlockTable table;
    /** The first is the one whose table is walked. */
    private final int[] components;

    private int row;
    private int end;

    Query(Entities entities, BlockTable table, int... components) {
        this.entities = entities;
        this.table = table;
        this.components = components;
    }

    /** Starts again, and gives the first entity or {@link World#NONE}. */
    public long first() {
        row = 0;
        end = table.count();
        return next();
    }

    /** The next entity, or {@link World#NONE} after the last. */
    public long next() {
        for (end = Math.min(end, table.count()); row < end; row++) {
            if (matches(row)) {
                return entities.idAt(table.get(row++, Entities.SLOT));
            }
        }
        return World.NONE;
    }

    /** How many entities match now. It does not disturb a loop. */
    public int count() {
        int count = 0;
        for (int each = 0; each < table.count(); each++) {
            count += matches(each) ? 1 : 0;
        }
        return count;
    }

    private boolean matches(int candidate) {
        int slot = table.get(candidate, Entities.SLOT);
        if (components.length == 0) {
            return entities.kindAt(slot) != Entities.ABSENT;
        }
        boolean matches = entities.row(slot, components[0]) == candidate;
        for (int i = 1; matches && i < components.length; i++) {
            matches = entities.row(slot, components[i]) != Entities.ABSENT;
        }
        return matches;
    }
}
