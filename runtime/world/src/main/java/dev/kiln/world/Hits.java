package dev.kiln.world;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;

/** The entities that a query of {@link Physics} found, oldest first. Keep one and pass it to each query. */
public final class Hits {
    private long[] entities = new long[16];
    private int count;
    private final LongConsumer adder = this::add;

    /** An empty list. */
    public Hits() {}

    /** How many were found. */
    public int count() {
        return count;
    }

    /** One of them, from 0. */
    public long get(int index) {
        return entities[Objects.checkIndex(index, count)];
    }

    /** Whether an entity is among them. */
    public boolean contains(long entity) {
        for (int i = 0; i < count; i++) {
            if (entities[i] == entity) {
                return true;
            }
        }
        return false;
    }

    /** Empties the list, and gives the way to fill it. */
    LongConsumer refill() {
        count = 0;
        return adder;
    }

    private void add(long entity) {
        if (count == entities.length) {
            entities = Arrays.copyOf(entities, 2 * count);
        }
        entities[count++] = entity;
    }
}
