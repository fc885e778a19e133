package dev.kiln.world.internal.solver;

/** Dynamic bodies that contacts and joints tie together in this step. They fall asleep as one. */
public final class Island {
    /** Whether a kinematic body, a mover, a motor or a body that is not ready keeps it awake. */
    public boolean keptAwake;

    /** Whether something outside it may do work on it. */
    boolean driven;

    boolean jointed;
    float lightest;
    float heaviest;
    /** Whether it has been considered for a {@link StiffIsland}, and whether one solves it. */
    boolean sorted;

    boolean stiff;

    /** Sums over its bodies in a substep, of mass times: free velocity . push, push . push, and gravity's gain squared. */
    float along;

    float square;
    float weight;
    /** What the substep's impulses are multiplied by. */
    float share;

    void clear() {
        keptAwake = false;
        driven = false;
        jointed = false;
        lightest = Float.POSITIVE_INFINITY;
        heaviest = 0;
        sorted = false;
        stiff = false;
        along = 0;
        square = 0;
        weight = 0;
    }

    /**
     * Decides the {@link #share}, and says whether it is below one.
     *
     * <p>Exact impulses never add energy. But after an impact the warm start is too large, and two passes leave enough
     * of it to throw a stack back up. With a share s they do the work s * along + s^2 * square / 2. That is least at
     * s = -along / square, which is 1 or more for exact ones. If it is well below, they are cut to it, though not below what
     * would carry the island's weight.
     */
    boolean limitWork() {
        boolean overshot = !driven && !jointed && along + 0.9f * square > 0 && square > weight;
        share = overshot ? Math.max(-along / square, (float) Math.sqrt(weight / square)) : 1;
        along = 0;
        square = 0;
        return overshot;
    }
}
