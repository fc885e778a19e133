package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.geometry.Arithmetic.length;
import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;
import static dev.kiln.world.internal.geometry.Arithmetic.wrap;

import dev.kiln.world.internal.geometry.Rotation;
import java.util.List;

/**
 * A joint, as rows that are aimed afresh in each substep. Every type locks some of the three ways in which B can move from
 * A, and leaves at most one to a spring, a motor and two limits.
 *
 * <p>With the arms rA and rB from the centres to the anchors, and d from anchor A to anchor B, a row along a direction u
 * holds the error C = d.u. Its arms are rB x u and, as u turns with A or with d, (rA + d) x u.
 */
public class JointConstraint extends Constraint {
    // The types, in the order of the public enum.
    public static final int DISTANCE = 0;
    public static final int REVOLUTE = 1;
    public static final int PRISMATIC = 2;
    public static final int WHEEL = 3;
    public static final int WELD = 4;

    /** A limit this far from zero is none. */
    public static final float NO_LIMIT = 1e9f;

    public static final int ROWS = 6;

    // The rows. The third is a lock where the joint has no spring and nothing else to do.
    private static final int FIRST_LOCK = 0;
    private static final int SECOND_LOCK = 1;
    private static final int SPRING = 2;
    private static final int MOTOR = 3;
    private static final int LOWER = 4;
    private static final int UPPER = 5;

    /** The share of an error that a substep removes: Baumgarte's bias is this times C / h. */
    private static final float CORRECTION = 0.25f;
    /** In metres, or radians, for each second. */
    private static final float FASTEST_CORRECTION = 8;

    public int type;
    /** The anchors from the centres, and A's axis, as they are turned at the start of the step. */
    public float armAx;

    public float armAy;
    public float armBx;
    public float armBy;
    public float axisX;
    public float axisY;
    /** B's centre from A's, and its angle from A's less the angle of rest, at the start of the step. */
    public float offsetX;

    public float offsetY;
    public float angle;

    public float length;
    public float frequency;
    public float damping;
    public float lower;
    public float upper;
    public float motorSpeed;
    public float motorForce;

    /** The means over the step. */
    public float force;

    public float torque;

    private final Row[] rows = new Row[ROWS];
    private final Rotation rotation = new Rotation();
    /** A bit for each row that is in use. */
    private int used;

    private float substep;
    private float give;
    private float metre;

    // As they stand after the travel so far.
    private float turnedAx;
    private float turnedAy;
    private float turnedBx;
    private float turnedBy;
    private float spanX;
    private float spanY;
    private float alongX;
    private float alongY;
    private float twist;
    private float slide;

    public JointConstraint() {
        for (int i = 0; i < ROWS; i++) {
            rows[i] = new Row(this);
        }
    }

    /** A row's impulse in one substep. */
    public final float impulse(int row) {
        return rows[row].impulse;
    }

    public final void setImpulse(int row, float impulse) {
        rows[row].impulse = impulse;
    }

    /** Where the joint now is on the way that it leaves free. */
    public final float travel() {
        measure();
        return type == REVOLUTE || type == WELD ? twist : slide;
    }

    final boolean isDriven() {
        return motorForce > 0 && motorSpeed != 0;
    }

    @Override
    final int rowCount() {
        return (type == DISTANCE ? 1 : 2)
                + (frequency > 0 || type == WELD ? 1 : 0)
                + (motorForce > 0 ? 1 : 0)
                + (lower > -NO_LIMIT ? 1 : 0)
                + (upper < NO_LIMIT ? 1 : 0);
    }

    /** Tells each body how hard the pull at its anchor turns it back when it is turned: force times arm. */
    final void addTension() {
        a.tension += force * length(armAx, armAy);
        b.tension += force * length(armBx, armBy);
        force = 0;
        torque = 0;
    }

    private void measure() {
        rotation.set(b.turn);
        turnedBx = rotation.x(armBx, armBy);
        turnedBy = rotation.y(armBx, armBy);
        rotation.set(a.turn);
        turnedAx = rotation.x(armAx, armAy);
        turnedAy = rotation.y(armAx, armAy);
        spanX = offsetX + (b.travelX - a.travelX) + (turnedBx - turnedAx);
        spanY = offsetY + (b.travelY - a.travelY) + (turnedBy - turnedAy);
        if (type == DISTANCE) {
            slide = length(spanX, spanY);
            alongX = slide > 0 ? spanX / slide : 1;
            alongY = slide > 0 ? spanY / slide : 0;
        } else {
            alongX = rotation.x(axisX, axisY);
            alongY = rotation.y(axisX, axisY);
            slide = spanX * alongX + spanY * alongY;
        }
        // Angles wrap, so the turn is taken to lie within half a turn of the middle of its limits.
        float middle = type == REVOLUTE && upper - lower <= 2 * Math.PI ? (lower + upper) / 2 : 0;
        twist = middle + wrap(angle + (b.turn - a.turn) - middle);
    }

    /**
     * Aims the rows for a substep, and applies the impulses of the one before.
     *
     * @param softness of the rigid rows, as a share of their response
     */
    final void begin(StepSettings settings, float softness) {
        substep = settings.substep;
        metre = settings.metre;
        give = softness;
        used = 0;
        measure();
        boolean limited = lower > -NO_LIMIT || upper < NO_LIMIT;
        if (type == REVOLUTE || type == WELD) {
            lock(use(FIRST_LOCK).aim(1, 0, -turnedAy, -turnedBy), spanX, metre);
            lock(use(SECOND_LOCK).aim(0, 1, turnedAx, turnedBx), spanY, metre);
        } else if (type != DISTANCE) {
            lock(along(FIRST_LOCK, -alongY, alongX), spanY * alongX - spanX * alongY, metre);
        }
        switch (type) {
            case DISTANCE -> drive(false, slide, length, !limited && motorForce == 0);
            case REVOLUTE -> drive(true, twist, 0, false);
            case PRISMATIC -> {
                lock(free(SECOND_LOCK, true, 1), twist, 1);
                drive(false, slide, length, false);
            }
            case WHEEL -> drive(false, slide, length, !limited);
            default -> hold(true, twist, true);
        }
        for (int i = 0; i < ROWS; i++) {
            Row row = rows[i];
            boolean acts = (used & 1 << i) != 0 && row.response > 0;
            row.impulse = acts ? min(max(row.impulse, row.lower), row.upper) : 0;
            if (acts) {
                row.push(row.impulse);
            }
        }
    }

    /** The spring, the motor and the limits of the free way, which is a turn or else a slide. */
    private void drive(boolean turning, float position, float rest, boolean rigid) {
        hold(turning, position - rest, rigid);
        if (motorForce > 0) {
            Row motor = free(MOTOR, turning || type == WHEEL, 1);
            motor.bias = -motorSpeed;
            motor.upper = motorForce * substep;
            motor.lower = -motor.upper;
        }
        if (lower > -NO_LIMIT) {
            limit(free(LOWER, turning, 1), position - lower, turning ? 1 : metre);
        }
        if (upper < NO_LIMIT) {
            limit(free(UPPER, turning, -1), max(upper, lower) - position, turning ? 1 : metre);
        }
    }

    /**
     * A spring of stiffness k = m w^2 and damping c = 2 m w ratio, where m is the row's mass, gives the impulse
     * -h (k (C + s h v) + c v) for the new speed v. With s = 0 it keeps its energy, and with s = 1 it is stable however
     * stiff; s = (w h)^2 passes from one to the other as it is needed.
     */
    private void hold(boolean turning, float error, boolean rigid) {
        if (frequency > 0) {
            Row row = free(SPRING, turning, 1);
            float w = 2 * (float) Math.PI * max(frequency, 1e-3f);
            float implicit = min(max(w * substep * w * substep, 1e-3f), 1);
            float resistance = w * (2 * damping + implicit * substep * w);
            row.softness = row.response * max(1 / (substep * resistance), give);
            row.bias = error * w * w / resistance;
        } else if (rigid) {
            lock(free(SPRING, turning, 1), error, turning ? 1 : metre);
        }
    }

    private void lock(Row row, float error, float unit) {
        row.bias = clamp(CORRECTION * error / substep, FASTEST_CORRECTION * unit);
        row.softness = give * row.response;
    }

    /** Like a contact, it lets the room that is left be closed, and no more. */
    private void limit(Row row, float room, float unit) {
        lock(row, room, unit);
        row.bias = room > 0 ? room / substep : row.bias;
        row.lower = 0;
    }

    private Row free(int row, boolean turning, float sign) {
        return turning ? use(row).aim(0, 0, sign, sign) : along(row, sign * alongX, sign * alongY);
    }

    private Row along(int row, float x, float y) {
        return use(row).aim(x, y, (turnedAx + spanX) * y - (turnedAy + spanY) * x, turnedBx * y - turnedBy * x);
    }

    private Row use(int row) {
        used |= 1 << row;
        return rows[row];
    }

    /** One pass, with the locks last. */
    final void solve() {
        for (int i = 0; i < ROWS; i++) {
            int row = (SPRING + i) % ROWS;
            if ((used & 1 << row) != 0) {
                rows[row].relax();
            }
        }
    }

    final void addRows(List<Row> into) {
        for (int i = 0; i < ROWS; i++) {
            if ((used & 1 << i) != 0) {
                into.add(rows[i]);
            }
        }
    }

    /** The number of rows that {@link #addRows} adds in this substep. */
    final int usedRows() {
        return Integer.bitCount(used);
    }

    /** Adds this substep's share to the force and the torque. */
    final void tally(float seconds) {
        float x = 0;
        float y = 0;
        float turning = 0;
        for (int i = 0; i < ROWS; i++) {
            Row row = rows[i];
            if (row.impulse != 0) {
                x += row.impulse * row.x;
                y += row.impulse * row.y;
                turning += row.x == 0 && row.y == 0 ? row.impulse * row.armB : 0;
            }
        }
        force += length(x, y) / seconds;
        torque += Math.abs(turning) / seconds;
    }
}
