package dev.kiln.world.internal.continuous;

/** Two bodies that will meet unless one changes its course first. The earlier sorts first, and then the first found. */
final class Impact implements Comparable<Impact> {
    Trajectory a;
    Trajectory b;
    float time;
    /** What would take B out of A then. */
    float overlapX;

    float overlapY;

    private final int number;
    private int changes;

    Impact(int number, Trajectory placeholder) {
        this.number = number;
        a = placeholder;
        b = placeholder;
    }

    Impact set(Trajectory first, Trajectory second, TimeOfImpact found) {
        a = first;
        b = second;
        time = found.time;
        overlapX = found.overlapX;
        overlapY = found.overlapY;
        changes = a.changes + b.changes;
        return this;
    }

    boolean holds() {
        return changes == a.changes + b.changes;
    }

    @Override
    public int compareTo(Impact other) {
        return time < other.time ? -1 : time > other.time ? 1 : number - other.number;
    }
}
