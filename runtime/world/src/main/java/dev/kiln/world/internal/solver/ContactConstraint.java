package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;
import static dev.kiln.world.internal.geometry.Arithmetic.positive;

/**
 * Keeps two bodies apart at one or two points. At each, the parting speed must be at least -gap / h, so a contact that is
 * still ahead lets the bodies close the gap and no more. The impulse may push and never pull. Two points are solved
 * together, which is what keeps a stack still. They lie on one line, so one friction impulse serves both, within
 * Coulomb's bound: |friction impulse| <= coefficient * normal impulses.
 */
public abstract class ContactConstraint extends Constraint {
    /** The share of an overlap that one pass of position correction removes. */
    private static final float CORRECTION = 0.2f;
    /** In position correction, no body counts as more than this many times as heavy as the other. */
    private static final float MOST_RATIO = 8;
    /** Two points closer to acting as one than this cannot be solved together. */
    private static final float WORST_CONDITION = 1000;

    public float normalX;
    public float normalY;
    /** The impulses of one substep. */
    public float firstImpulse;

    public float secondImpulse;
    public float frictionImpulse;
    public float rollingImpulse;

    /** An arm is the torque on a body from a unit impulse. */
    public float firstArmA;

    public float firstArmB;
    public float secondArmA;
    public float secondArmB;
    public float frictionArmA;
    public float frictionArmB;
    public float friction;
    /** The torque against rolling for each unit of load. */
    public float rolling;

    // A response is the speed that a unit impulse gives, and a mass is its inverse.
    private float firstResponse;
    private float secondResponse;
    private float sharedResponse;
    private float firstMass;
    private float secondMass;
    private float inverseDeterminant;
    private float frictionMass;
    /** The speed at which each point may still close. */
    private float firstAllowance;

    private float secondAllowance;

    /** The gaps at the start of the step. */
    public float firstGap;

    public float secondGap;
    public float bounce;
    public boolean twoPoints;
    /** Whether the bodies were apart when the step began, at either point. */
    public boolean open;
    /** Whether it pushed at any time in this step, if it is open or it bounced. */
    public boolean pushed;

    boolean bounced;
    boolean queued;

    /** Whether the bodies' shapes are in fact together once the bodies have travelled for some more seconds. */
    protected abstract boolean isReal(float seconds);

    /** Sets up for a step, once the geometry and the last step's impulses are in place. */
    final void prepare() {
        firstResponse = response(firstArmA, firstArmB, firstArmA, firstArmB);
        if (twoPoints) {
            secondResponse = response(secondArmA, secondArmB, secondArmA, secondArmB);
            sharedResponse = response(firstArmA, firstArmB, secondArmA, secondArmB);
            float determinant = firstResponse * secondResponse - sharedResponse * sharedResponse;
            secondMass = 1 / secondResponse;
            inverseDeterminant = 1 / determinant;
            twoPoints = firstResponse * secondResponse < WORST_CONDITION * determinant;
            if (!twoPoints && secondGap < firstGap) {
                firstArmA = secondArmA;
                firstArmB = secondArmB;
                firstGap = secondGap;
                firstResponse = secondResponse;
            }
        }
        if (!twoPoints) {
            firstImpulse += secondImpulse;
            secondImpulse = 0;
            secondArmA = 0;
            secondArmB = 0;
        }
        firstMass = 1 / firstResponse;
        frictionMass = 1 / response(frictionArmA, frictionArmB, frictionArmA, frictionArmB);
        if (rolling == 0 || a.inverseInertia + b.inverseInertia == 0) {
            rolling = 0;
            rollingImpulse = 0;
        }
        firstAllowance = 0;
        secondAllowance = 0;
        pushed = false;
        bounced = false;
    }

    private float response(float pushedArmA, float pushedArmB, float movedArmA, float movedArmB) {
        return a.inverseMass
                + b.inverseMass
                + a.inverseInertia * pushedArmA * movedArmA
                + b.inverseInertia * pushedArmB * movedArmB;
    }

    /** The gap at a point after the travel so far, to first order in the turns. */
    final float gap(boolean second) {
        float apart = (b.travelX - a.travelX) * normalX + (b.travelY - a.travelY) * normalY;
        return second
                ? secondGap + apart + (b.turn * secondArmB - a.turn * secondArmA)
                : firstGap + apart + (b.turn * firstArmB - a.turn * firstArmA);
    }

    /** The speed at which a point parts. */
    final float speed(boolean second) {
        float parting = (b.velocityX - a.velocityX) * normalX + (b.velocityY - a.velocityY) * normalY;
        return second
                ? parting + (b.spin * secondArmB - a.spin * secondArmA)
                : parting + (b.spin * firstArmB - a.spin * firstArmA);
    }

    /** The smallest gap after the travel so far. */
    public final float smallestGap() {
        return twoPoints ? Math.min(gap(false), gap(true)) : gap(false);
    }

    public final boolean isLoaded() {
        return firstImpulse + secondImpulse > 0;
    }

    /** Works out how fast each point may close in the coming substep. */
    final void allow(float inverseSubstep) {
        firstAllowance = positive(gap(false)) * inverseSubstep;
        secondAllowance = positive(gap(true)) * inverseSubstep;
    }

    /** Applies the impulses of the substep before. */
    final void warmStart() {
        float total = firstImpulse + secondImpulse;
        float torqueA = firstImpulse * firstArmA + secondImpulse * secondArmA + frictionImpulse * frictionArmA;
        float torqueB = firstImpulse * firstArmB + secondImpulse * secondArmB + frictionImpulse * frictionArmB;
        push(
                total * normalX - frictionImpulse * normalY,
                total * normalY + frictionImpulse * normalX,
                torqueA + rollingImpulse,
                torqueB + rollingImpulse);
    }

    /** Multiplies the impulses, and leaves the bodies as they are. */
    public final void scale(float factor) {
        firstImpulse *= factor;
        secondImpulse *= factor;
        frictionImpulse *= factor;
        rollingImpulse *= factor;
    }

    /** One pass. Friction goes first, since what is solved last is met best, and not sinking in matters more. */
    final void solve() {
        float load = firstImpulse + secondImpulse;
        if (rolling > 0) {
            resistRolling(load);
        }
        float relativeX = b.velocityX - a.velocityX;
        float relativeY = b.velocityY - a.velocityY;
        float slip = relativeY * normalX - relativeX * normalY + (b.spin * frictionArmB - a.spin * frictionArmA);
        float wanted = frictionImpulse - slip * frictionMass;
        float limit = friction * load;
        float grip = wanted - positive(wanted - limit) + positive(-limit - wanted);
        float sideways = grip - frictionImpulse;
        frictionImpulse = grip;
        float torqueA = sideways * frictionArmA;
        float torqueB = sideways * frictionArmB;
        float spinA = a.spin - a.inverseInertia * torqueA;
        float spinB = b.spin + b.inverseInertia * torqueB;

        float parting = relativeX * normalX + relativeY * normalY;
        float firstSpeed = parting + firstAllowance + (spinB * firstArmB - spinA * firstArmA);
        float oldFirst = firstImpulse;
        float oldSecond = secondImpulse;
        if (twoPoints) {
            solveBothPoints(firstSpeed, parting + secondAllowance + (spinB * secondArmB - spinA * secondArmA));
        } else {
            firstImpulse = positive(oldFirst - firstSpeed * firstMass);
        }
        float first = firstImpulse - oldFirst;
        float second = secondImpulse - oldSecond;
        push(
                (first + second) * normalX - sideways * normalY,
                (first + second) * normalY + sideways * normalX,
                torqueA + first * firstArmA + second * secondArmA,
                torqueB + first * firstArmB + second * secondArmB);
    }

    private void resistRolling(float load) {
        float wanted = rollingImpulse - (b.spin - a.spin) / (a.inverseInertia + b.inverseInertia);
        float change = clamp(wanted, rolling * load) - rollingImpulse;
        rollingImpulse += change;
        push(0, 0, change, change);
    }

    /**
     * The two-by-two complementarity problem, by cases: both points push, only the first does, or only the second. A
     * point's need is the speed that the two impulses together must give it.
     */
    private void solveBothPoints(float firstSpeed, float secondSpeed) {
        float firstNeed = firstResponse * firstImpulse + sharedResponse * secondImpulse - firstSpeed;
        float secondNeed = sharedResponse * firstImpulse + secondResponse * secondImpulse - secondSpeed;
        float first = (secondResponse * firstNeed - sharedResponse * secondNeed) * inverseDeterminant;
        float second = (firstResponse * secondNeed - sharedResponse * firstNeed) * inverseDeterminant;
        if (first < 0 || second < 0) {
            first = positive(firstNeed * firstMass);
            second = 0;
            if (sharedResponse * first < secondNeed) {
                first = 0;
                second = positive(secondNeed * secondMass);
            }
        }
        firstImpulse = first;
        secondImpulse = second;
    }

    @Override
    final int rowCount() {
        return twoPoints ? 3 : 2;
    }

    /** Adds all its rows as they stand in this substep, in the order that {@link #readRows} takes them. */
    final void addRows(RowPool rows) {
        Row first = addPoint(rows, false, firstImpulse, firstAllowance);
        Row second = twoPoints ? addPoint(rows, true, secondImpulse, secondAllowance) : null;
        addFriction(rows, frictionImpulse, first).secondLoad = second;
    }

    /** Takes back the impulses from the rows that start at an index. */
    final void readRows(RowPool rows, int index) {
        firstImpulse = rows.all.get(index).impulse;
        secondImpulse = twoPoints ? rows.all.get(index + 1).impulse : 0;
        frictionImpulse = rows.all.get(index + rowCount() - 1).impulse;
    }

    final Row addPoint(RowPool rows, boolean second, float impulse, float bias) {
        Row row = rows.add(this, impulse);
        row.aim(normalX, normalY, second ? secondArmA : firstArmA, second ? secondArmB : firstArmB);
        row.bias = bias;
        row.lower = 0;
        return row;
    }

    final Row addFriction(RowPool rows, float impulse, Row load) {
        Row row = rows.add(this, impulse).aim(-normalY, normalX, frictionArmA, frictionArmB);
        row.firstLoad = load;
        row.friction = friction;
        return row;
    }

    /** Amends the bodies' travel, not their velocity, so that overlap throws nothing. Returns the smallest gap. */
    final float separate(StepSettings settings) {
        float gap = separate(gap(false), firstArmA, firstArmB, settings);
        return twoPoints ? Math.min(gap, separate(gap(true), secondArmA, secondArmB, settings)) : gap;
    }

    private float separate(float gap, float armA, float armB, StepSettings settings) {
        if (gap < -settings.slop && !bounced) {
            boolean both = a.isDynamic() && b.isDynamic();
            float shareA = both ? min(1, MOST_RATIO * a.mass * b.inverseMass) : 1;
            float shareB = both ? min(1, MOST_RATIO * b.mass * a.inverseMass) : 1;
            float response = shareA * (a.inverseMass + a.inverseInertia * armA * armA)
                    + shareB * (b.inverseMass + b.inverseInertia * armB * armB);
            float shove = CORRECTION * -max(gap + settings.slop, -settings.metre) / response;
            a.travelX -= shareA * a.inverseMass * shove * normalX;
            a.travelY -= shareA * a.inverseMass * shove * normalY;
            a.turn -= shareA * a.inverseInertia * shove * armA;
            b.travelX += shareB * b.inverseMass * shove * normalX;
            b.travelY += shareB * b.inverseMass * shove * normalY;
            b.turn += shareB * b.inverseInertia * shove * armB;
        }
        return gap;
    }
}
