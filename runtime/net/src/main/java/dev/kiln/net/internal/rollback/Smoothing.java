package dev.kiln.net.internal.rollback;

import dev.kiln.world.Body;
import dev.kiln.world.Pose;
import dev.kiln.world.World;
import java.util.Arrays;

/**
 * Hides a rollback's corrections. A body is drawn where it would have been, and the gap to where it is fades away. Only
 * bodies that have been drawn are followed.
 */
public final class Smoothing {
    /** A longer gap is a jump, such as a respawn, and shows at once. */
    private static final float LONGEST_GAP_METERS = 4;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int ANGLE = 2;
    private static final int VALUES = 3;

    private final World world;
    private final double seconds;
    private final Pose pose = new Pose();

    // Indexed by the low half of an id, which is small, and differs between the entities that are alive.
    private long[] entities = {};
    private double[] gaps = {};

    /** @param seconds in which a gap shrinks to 1/e of itself; 0 shows corrections at once */
    public Smoothing(World world, double seconds) {
        this.world = world;
        this.seconds = seconds;
    }

    public Pose pose(long entity, float alpha, Pose into) {
        world.pose(entity, alpha, into);
        int slot = (int) entity;
        if (slot >= entities.length) {
            entities = Arrays.copyOf(entities, 2 * (slot + 1));
            gaps = Arrays.copyOf(gaps, entities.length * VALUES);
        }
        if (entities[slot] != entity) {
            entities[slot] = entity;
            close(slot);
        }
        int at = slot * VALUES;
        return into.shift((float) gaps[at + X], (float) gaps[at + Y], (float) gaps[at + ANGLE]);
    }

    public void beforeRollback(float alpha) {
        addPoses(alpha, 1);
    }

    /** The world must be at the same step again. */
    public void afterRollback(float alpha) {
        addPoses(alpha, -1);
        double longest = LONGEST_GAP_METERS * world.physics().unitsPerMeter();
        for (int slot = 0, at = 0; slot < entities.length; slot++, at += VALUES) {
            gaps[at + ANGLE] -= 2 * Math.PI * Math.round(gaps[at + ANGLE] / (2 * Math.PI));
            if (gaps[at + X] * gaps[at + X] + gaps[at + Y] * gaps[at + Y] > longest * longest) {
                close(slot);
            }
        }
    }

    private void addPoses(float alpha, int sign) {
        for (int slot = 0, at = 0; slot < entities.length; slot++, at += VALUES) {
            long entity = entities[slot];
            if (world.isAlive(entity) && world.has(entity, Body.COMPONENT)) {
                world.pose(entity, alpha, pose);
                gaps[at + X] += sign * pose.x();
                gaps[at + Y] += sign * pose.y();
                gaps[at + ANGLE] += sign * pose.angle();
            } else {
                entities[slot] = World.NONE;
            }
        }
    }

    public void fade(double passed) {
        double left = seconds == 0 ? 0 : Math.exp(-passed / seconds);
        for (int i = 0; i < gaps.length; i++) {
            // Subnormal numbers are slow.
            gaps[i] = Math.abs(gaps[i]) < 1e-9 ? 0 : gaps[i] * left;
        }
    }

    private void close(int slot) {
        Arrays.fill(gaps, slot * VALUES, (slot + 1) * VALUES, 0);
    }
}
