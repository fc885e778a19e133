package dev.kiln.world.internal.solver;

import java.util.ArrayList;
import java.util.List;

/** The rows of a system that is being put together. */
final class RowPool {
    final List<Row> all = new ArrayList<>();

    private final List<Row> pool = new ArrayList<>();
    private int lent;

    void clear() {
        all.clear();
        lent = 0;
    }

    /** Adds a row that lasts until the next {@link #clear}. */
    Row add(Constraint of, float impulse) {
        if (lent == pool.size()) {
            pool.add(new Row(of));
        }
        Row row = pool.get(lent++);
        row.of = of;
        row.impulse = impulse;
        row.firstLoad = null;
        row.secondLoad = null;
        all.add(row);
        return row;
    }

    void relax() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).relax();
        }
    }
}
