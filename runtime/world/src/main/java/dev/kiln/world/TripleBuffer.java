package dev.kiln.world;

import java.util.concurrent.atomic.AtomicInteger;

/**
 * Hands the latest state from one thread to one other, as from the simulation to the renderer. Neither ever waits for
 * the other: each has a snapshot of its own, and swaps it with a third that lies between them.
 */
public final class TripleBuffer {
    private static final int INDEX = 3;
    private static final int FRESH = 4;

    private final Snapshot[] snapshots = {new Snapshot(), new Snapshot(), new Snapshot()};
    private final AtomicInteger between = new AtomicInteger(1);
    private int writing = 0;
    private int reading = 2;

    /** A buffer with nothing in it. */
    public TripleBuffer() {}

    /** On the simulation's thread: offers the world as it is now, in place of any state that was not received. */
    public void publish(World world) {
        world.snapshot(snapshots[writing]);
        writing = between.getAndSet(writing | FRESH) & INDEX;
    }

    /** On the other thread: restores the latest state into its own world, and says whether there was a new one. */
    public boolean receive(World world) {
        if ((between.get() & FRESH) == 0) {
            return false;
        }
        reading = between.getAndSet(reading) & INDEX;
        world.restore(snapshots[reading]);
        return true;
    }
}
