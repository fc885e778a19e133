package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;
import java.util.Arrays;

/** A {@link Proxy} for each row of the body table, loaded when first needed. */
final class Bodies {
    final Table table;

    private final Block block;
    private final Entities entities;
    private Proxy[] proxies = {};
    private int loaded;

    Bodies(Block block, Entities entities) {
        this.block = block;
        this.entities = entities;
        table = entities.component(BodyLayout.COMPONENT);
    }

    /** How many rows, from the first, have a current proxy. */
    int count() {
        return loaded;
    }

    Proxy get(int row) {
        return proxies[row];
    }

    boolean isLive(int row) {
        return entities.isLive(BodyLayout.COMPONENT, row);
    }

    long entity(int row) {
        return entities.idAt(table.get(row, Entities.SLOT));
    }

    /** Marks the proxies from this row on as out of date. */
    void forgetFrom(int row) {
        loaded = Math.min(loaded, row);
    }

    /** Loads every row that has no current proxy. */
    void loadRest() {
        int count = table.count();
        if (count > proxies.length) {
            int old = proxies.length;
            proxies = Arrays.copyOf(proxies, count + count / 2);
            for (int row = old; row < proxies.length; row++) {
                proxies[row] = new Proxy(row);
            }
        }
        for (; loaded < count; loaded++) {
            load(loaded);
        }
    }

    void load(int row) {
        proxies[row].load(block, table.at(row));
        proxies[row].alive = isLive(row);
    }

    /** Wakes a row in the block, and brings its proxy up to date if it has one. */
    void wake(int row) {
        table.put(row, BodyLayout.ASLEEP, 0);
        table.put(row, BodyLayout.REST, 0);
        if (row < loaded) {
            load(row);
        }
    }
}
