package dev.kiln.world.internal.continuous;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.geometry.Arithmetic;
import dev.kiln.world.internal.geometry.Rotation;
import org.jspecify.annotations.Nullable;

/**
 * How a body moves in the rest of a step: it turns steadily about a pivot that moves steadily. Times run from 0 to 1, and
 * places are those of the centre, from where it began the step.
 */
final class Trajectory {
    // The ranks. Where two bodies meet, the higher keeps its course.
    /** A dynamic body, on its own course or on that of another. */
    static final int FREE = 0;
    /** A static body, a mover or a kinematic body at rest, and whatever has stopped at one. */
    static final int STILL = 1;
    /** A kinematic body that moves, and whatever it carries. */
    static final int DRIVEN = 2;

    /** A body that is wedged is shifted back and forth no more often than this. */
    private static final int MOST_CHANGES = 12;

    BodyProxy body;
    /** How far it has moved and turned at the time of the last {@link #seek}. */
    float x;

    float y;
    float turn;
    /** Whether the body turns with this. A disc's turn moves no surface, and one of fixed rotation only goes round. */
    boolean turns;
    /** The pivot's travel and the turn about it in a whole step. */
    float rateX;

    float rateY;
    float spin;

    int rank;
    /** The trajectory whose motion this shares, which is itself at first. */
    Trajectory source = this;

    int changes;

    /** Its zone, once it has met something and while it is free, and the next member of that. */
    @Nullable
    Zone zone;

    @Nullable
    Trajectory next;
    /** Whether its impacts are still to be looked for. */
    boolean pending;

    private final Rotation rotation = new Rotation();
    // It holds from this time on. Then the body was here, and this far from the pivot.
    private float since;
    private float startX;
    private float startY;
    private float startTurn;
    private float armX;
    private float armY;

    Trajectory(BodyProxy body) {
        this.body = body;
    }

    /** Starts as the body's own travel, or as none. */
    void begin(BodyProxy newBody, boolean moves) {
        body = newBody;
        x = 0;
        y = 0;
        turn = 0;
        turns = body.arm() > 0 && (body.inertia > 0 || !body.isDynamic());
        start(0, moves ? body.travelX : 0, moves ? body.travelY : 0, moves && turns ? body.turn : 0);
        rank = body.isDynamic() ? FREE : moves && body.isMoving() ? DRIVEN : STILL;
        source = this;
        changes = 0;
        zone = null;
        next = null;
        pending = false;
    }

    void seek(float time) {
        float elapsed = time - since;
        x = startX + rateX * elapsed;
        y = startY + rateY * elapsed;
        turn = turns ? startTurn + spin * elapsed : 0;
        if (armX != 0 || armY != 0) {
            rotation.set(spin * elapsed);
            x += rotation.x(armX, armY) - armX;
            y += rotation.y(armX, armY) - armY;
        }
    }

    boolean canFollow(Trajectory leader) {
        return body.isDynamic() && (rank < leader.rank || rank == FREE && source != leader.source || restsOn(leader));
    }

    /** Whether the other carries it already, or is a wall of its rank. It may have been shifted into that. */
    boolean restsOn(Trajectory other) {
        return body.isDynamic()
                && changes < MOST_CHANGES
                && (source == other || rank == other.rank && !other.body.isDynamic());
    }

    /**
     * Is shifted at a time, and from then on moves as if it were fixed to another body. A small kinematic body does not
     * turn a larger one, whose far end it would swing through the walls.
     */
    void follow(Trajectory leader, float time, float shiftX, float shiftY) {
        leader.seek(time);
        seek(time);
        float newArmX = xFromPivotOf(leader) + shiftX;
        float newArmY = yFromPivotOf(leader) + shiftY;
        x += shiftX;
        y += shiftY;
        boolean tooLarge = leader.rank == DRIVEN && (zone == null ? body.arm() : zone.size) > leader.source.body.arm();
        start(time, leader.rateX, leader.rateY, tooLarge ? 0 : leader.spin);
        if (spin != 0) {
            armX = newArmX;
            armY = newArmY;
        }
        rank = leader.rank;
        source = leader.source;
    }

    /** Whether a rate is nearer than rest is to the one that this body would have at a time, if it followed another. */
    boolean goesAlong(Trajectory leader, float time, float ownX, float ownY) {
        leader.seek(time);
        seek(time);
        float carriedX = leader.rateX - leader.spin * yFromPivotOf(leader);
        float carriedY = leader.rateY + leader.spin * xFromPivotOf(leader);
        return carriedX * (2 * ownX - carriedX) + carriedY * (2 * ownY - carriedY) > 0;
    }

    private float xFromPivotOf(Trajectory other) {
        float pivot = other.body.centreX + other.x - other.rotation.x(other.armX, other.armY);
        return (body.x - other.body.x) + (body.centreX + x - pivot);
    }

    private float yFromPivotOf(Trajectory other) {
        float pivot = other.body.centreY + other.y - other.rotation.y(other.armX, other.armY);
        return (body.y - other.body.y) + (body.centreY + y - pivot);
    }

    /** From a time on, moves at a rate and does not turn. */
    void glide(float time, float newRateX, float newRateY) {
        seek(time);
        start(time, newRateX, newRateY, 0);
        source = this;
    }

    private void start(float time, float newRateX, float newRateY, float newSpin) {
        since = time;
        startX = x;
        startY = y;
        startTurn = turn;
        rateX = newRateX;
        rateY = newRateY;
        spin = newSpin;
        armX = 0;
        armY = 0;
        changes++;
    }

    /** The most that turning moves a corner in a whole step. */
    float swing() {
        return Math.abs(spin) * (body.arm() + Arithmetic.length(armX, armY));
    }

    /** Makes the fixtures' bounds hold all that they pass over from a time on. An arc bulges by r a^2 / 8 at most. */
    void fitBounds(float time) {
        seek(1);
        float endX = x;
        float endY = y;
        float endTurn = turn;
        seek(time);
        float turned = Arithmetic.min(Arithmetic.max(Math.abs(turn), Math.abs(endTurn)), 2);
        float margin = turned * body.arm() + spin * spin / 8 * Arithmetic.length(armX, armY);
        for (int part = 0; part < body.parts; part++) {
            Fixture fixture = body.fixtures[part];
            fixture.moveTo(body.x, body.y);
            fixture.set(fixture.minX + x, fixture.minY + y, fixture.maxX + x, fixture.maxY + y);
            fixture.stretch(endX - x, endY - y, margin);
        }
    }
}
