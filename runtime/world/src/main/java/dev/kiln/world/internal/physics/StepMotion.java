package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Entities;
import java.util.Arrays;

/**
 * How far the latest step moved and turned each body, for drawing between steps. These are differences, so they hold
 * when the origin shifts or a body is put elsewhere. No step reads them, and so they are not in the block.
 */
public final class StepMotion {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int TURN = 2;
    private static final int VALUES = 3;

    // Each is indexed by an entity's slot.
    private long[] entities = {};
    private long[] rounds = {};
    private float[] values = {};

    private long round = 1;

    StepMotion() {}

    /** Forgets all motion. */
    public void clear() {
        round++;
    }

    void put(long entity, float x, float y, float turn) {
        int slot = Entities.slot(entity);
        if (slot >= entities.length) {
            int slots = 2 * (slot + 1);
            entities = Arrays.copyOf(entities, slots);
            rounds = Arrays.copyOf(rounds, slots);
            values = Arrays.copyOf(values, slots * VALUES);
        }
        entities[slot] = entity;
        rounds[slot] = round;
        values[slot * VALUES + X] = x;
        values[slot * VALUES + Y] = y;
        values[slot * VALUES + TURN] = turn;
    }

    public float x(long entity) {
        return get(entity, X);
    }

    public float y(long entity) {
        return get(entity, Y);
    }

    public float turn(long entity) {
        return get(entity, TURN);
    }

    private float get(long entity, int value) {
        int slot = Entities.slot(entity);
        boolean moved = slot < entities.length && entities[slot] == entity && rounds[slot] == round;
        return moved ? values[slot * VALUES + value] : 0;
    }
}
