package dev.kiln.world.internal.continuous;

import org.jspecify.annotations.Nullable;

/** Dynamic bodies that are joined, and those that they carry along for the rest of a step. */
final class Zone {
    /** A zone pushes on against a slower one while it is this many times as heavy as all that it has met. */
    private static final float PUSHING_RATIO = 2;

    /** The first of a list. */
    @Nullable
    Trajectory members;
    /** A body that is not dynamic, and that a joint ties one of them to. */
    @Nullable
    Trajectory anchor;

    /** The mass of the joined bodies, and the travel of their centre of mass in a whole step. */
    float mass;

    float rateX;
    float rateY;
    /** The mass that they carry. */
    float load;
    /** The longest arm of a member. */
    float size;

    void clear() {
        members = null;
        anchor = null;
        mass = 0;
        rateX = 0;
        rateY = 0;
        load = 0;
        size = 0;
    }

    void add(Trajectory member) {
        member.zone = this;
        member.next = members;
        members = member;
        size = Math.max(size, member.body.arm());
    }

    void addJoined(Trajectory member) {
        add(member);
        mass += member.body.mass;
        rateX += (member.rateX - rateX) * (member.body.mass / mass);
        rateY += (member.rateY - rateY) * (member.body.mass / mass);
    }

    /** Whether this keeps its course when the two meet. Between those of like mass, the faster waits for the slower. */
    boolean leads(Zone other) {
        return outweighs(other) || !other.outweighs(this) && squaredRate() <= other.squaredRate();
    }

    private boolean outweighs(Zone other) {
        return mass > PUSHING_RATIO * (load + other.mass + other.load);
    }

    private float squaredRate() {
        return rateX * rateX + rateY * rateY;
    }
}
