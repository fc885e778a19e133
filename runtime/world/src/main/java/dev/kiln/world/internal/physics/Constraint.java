package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.Arithmetic.max;
import static dev.kiln.world.internal.physics.Arithmetic.min;

/**
 * Keeps two bodies apart by sequential impulses. Each impulse is accumulated over the iterations and clamped as a whole,
 * and starts from its value in the last step. Two points are solved together, which is what keeps a stack still. They
 * lie on one line, so one friction impulse serves both.
 */
class Constraint {
    /** The share of an overlap that one pass of position correction removes. */
    private static final float CORRECTION = 0.2f;
    /** Two points closer to acting as one than this cannot be solved together. */
    private static final float WORST_CONDITION = 1000;

    Proxy a;
    Proxy b;
    float normalX;
    float normalY;
    boolean twoPoints;

    float firstImpulse;
    float secondImpulse;
    float frictionImpulse;
    float rollingImpulse;

    // An arm is the torque on a body from a unit impulse; a response is the speed that a unit impulse gives.
    private float firstArmA;
    private float firstArmB;
    private float secondArmA;
    private float secondArmB;
    private float frictionArmA;
    private float frictionArmB;
    private float firstResponse;
    private float secondResponse;
    private float sharedResponse;
    private float firstMass;
    private float secondMass;
    private float inverseDeterminant;
    private float frictionMass;
    private float friction;
    private float rolling;
    /** The speed at which each point may still close; negative if it must part. */
    private float firstAllowance;

    private float secondAllowance;
    private float firstGap;
    private float secondGap;
    private float firstApproach;
    private float secondApproach;

    Constraint(Proxy placeholder) {
        a = placeholder;
        b = placeholder;
    }

    /** Sets up for a step. The impulses and {@link #twoPoints} hold those of the last step, or zero. */
    final void prepare(Manifold manifold, float inverseSeconds) {
        normalX = manifold.normalX;
        normalY = manifold.normalY;
        boolean hadTwoPoints = twoPoints;
        prepareFirstPoint(manifold);
        twoPoints = manifold.points == 2 && prepareSecondPoint(manifold);
        if (manifold.points == 2 && !twoPoints) {
            manifold.dropShallowerPoint();
            prepareFirstPoint(manifold);
        }
        if (hadTwoPoints != twoPoints) {
            float total = firstImpulse + secondImpulse;
            secondImpulse = twoPoints && secondGap < firstGap ? total : 0;
            firstImpulse = total - secondImpulse;
        }
        if (!twoPoints) {
            secondArmA = 0;
            secondArmB = 0;
        }
        firstAllowance = max(firstGap, 0) * inverseSeconds;
        secondAllowance = max(secondGap, 0) * inverseSeconds;
        float parting = (b.velocityX - a.velocityX) * normalX + (b.velocityY - a.velocityY) * normalY;
        firstApproach = -(parting + b.spin * firstArmB - a.spin * firstArmA);
        secondApproach = twoPoints ? -(parting + b.spin * secondArmB - a.spin * secondArmA) : 0;

        frictionArmA = manifold.firstX * normalX + manifold.firstY * normalY;
        frictionArmB = frictionArmA - (manifold.offsetX * normalX + manifold.offsetY * normalY);
        frictionMass = 1 / response(frictionArmA, frictionArmB, frictionArmA, frictionArmB);
        friction = (float) Math.sqrt(a.friction * b.friction);
        boolean turns = a.inverseInertia + b.inverseInertia > 0;
        rolling = turns ? max(a.rollingResistance, b.rollingResistance) * max(a.radius, b.radius) : 0;
        rollingImpulse = rolling > 0 ? rollingImpulse : 0;
    }

    private void prepareFirstPoint(Manifold manifold) {
        firstArmA = manifold.firstX * normalY - manifold.firstY * normalX;
        firstArmB = firstArmA - (manifold.offsetX * normalY - manifold.offsetY * normalX);
        firstResponse = response(firstArmA, firstArmB, firstArmA, firstArmB);
        firstMass = 1 / firstResponse;
        firstGap = manifold.firstGap;
    }

    private boolean prepareSecondPoint(Manifold manifold) {
        secondArmA = manifold.secondX * normalY - manifold.secondY * normalX;
        secondArmB = secondArmA - (manifold.offsetX * normalY - manifold.offsetY * normalX);
        secondResponse = response(secondArmA, secondArmB, secondArmA, secondArmB);
        sharedResponse = response(firstArmA, firstArmB, secondArmA, secondArmB);
        float determinant = firstResponse * secondResponse - sharedResponse * sharedResponse;
        secondMass = 1 / secondResponse;
        inverseDeterminant = 1 / determinant;
        secondGap = manifold.secondGap;
        return firstResponse * secondResponse < WORST_CONDITION * determinant;
    }

    private float response(float pushedArmA, float pushedArmB, float movedArmA, float movedArmB) {
        return a.inverseMass
                + b.inverseMass
                + a.inverseInertia * pushedArmA * movedArmA
                + b.inverseInertia * pushedArmB * movedArmB;
    }

    /** The speed at which the bodies came together in this step. */
    final float approach() {
        return max(max(firstApproach, secondApproach), 0);
    }

    final void warmStart() {
        float total = firstImpulse + secondImpulse;
        push(
                total * normalX - frictionImpulse * normalY,
                total * normalY + frictionImpulse * normalX,
                firstImpulse * firstArmA + secondImpulse * secondArmA + frictionImpulse * frictionArmA + rollingImpulse,
                firstImpulse * firstArmB
                        + secondImpulse * secondArmB
                        + frictionImpulse * frictionArmB
                        + rollingImpulse);
    }

    /** One iteration. Friction goes first, since not sinking in matters more and the last word wins. */
    final void solveVelocity() {
        float load = firstImpulse + secondImpulse;
        if (rolling > 0) {
            resistRolling(load);
        }
        float relativeX = b.velocityX - a.velocityX;
        float relativeY = b.velocityY - a.velocityY;
        float slip = relativeY * normalX - relativeX * normalY + b.spin * frictionArmB - a.spin * frictionArmA;
        float grip = clamp(frictionImpulse - slip * frictionMass, friction * load);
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
            firstImpulse = max(oldFirst - firstSpeed * firstMass, 0);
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

    /** Finds the impulses, neither of them pulling, after which each point either rests or parts with no impulse. */
    private void solveBothPoints(float firstSpeed, float secondSpeed) {
        float firstNeed = firstResponse * firstImpulse + sharedResponse * secondImpulse - firstSpeed;
        float secondNeed = sharedResponse * firstImpulse + secondResponse * secondImpulse - secondSpeed;
        float first = (secondResponse * firstNeed - sharedResponse * secondNeed) * inverseDeterminant;
        float second = (firstResponse * secondNeed - sharedResponse * firstNeed) * inverseDeterminant;
        if (first < 0 || second < 0) {
            first = max(firstNeed * firstMass, 0);
            second = 0;
            if (sharedResponse * first < secondNeed) {
                first = 0;
                second = max(secondNeed * secondMass, 0);
            }
        }
        firstImpulse = first;
        secondImpulse = second;
    }

    private void push(float impulseX, float impulseY, float torqueA, float torqueB) {
        a.velocityX -= a.inverseMass * impulseX;
        a.velocityY -= a.inverseMass * impulseY;
        a.spin -= a.inverseInertia * torqueA;
        b.velocityX += b.inverseMass * impulseX;
        b.velocityY += b.inverseMass * impulseY;
        b.spin += b.inverseInertia * torqueB;
    }

    /** Amends the bodies' travel, not their velocity, so that overlap adds no energy. Returns the smallest gap. */
    final float solvePosition(Tuning tuning) {
        float gap = correct(firstGap, firstArmA, firstArmB, firstMass, tuning);
        return twoPoints ? min(gap, correct(secondGap, secondArmA, secondArmB, secondMass, tuning)) : gap;
    }

    private float correct(float startGap, float armA, float armB, float mass, Tuning tuning) {
        float gap = gapAfterTravel(startGap, armA, armB);
        if (gap < -tuning.slop) {
            float shove = min(-CORRECTION * (gap + tuning.slop), tuning.largestCorrection) * mass;
            a.travelX -= a.inverseMass * shove * normalX;
            a.travelY -= a.inverseMass * shove * normalY;
            a.turn -= a.inverseInertia * shove * armA;
            b.travelX += b.inverseMass * shove * normalX;
            b.travelY += b.inverseMass * shove * normalY;
            b.turn += b.inverseInertia * shove * armB;
        }
        return gap;
    }

    private float gapAfterTravel(float startGap, float armA, float armB) {
        return startGap
                + ((b.travelX - a.travelX) * normalX + (b.travelY - a.travelY) * normalY)
                + (b.turn * armB - a.turn * armA);
    }

    /** The smallest gap once the bodies have travelled. */
    final float finalGap() {
        float gap = gapAfterTravel(firstGap, firstArmA, firstArmB);
        return twoPoints ? min(gap, gapAfterTravel(secondGap, secondArmA, secondArmB)) : gap;
    }

    /** Whether the bodies met in this step, hard enough to bounce. */
    final boolean bounces(Tuning tuning) {
        return a.bounce + b.bounce > 0 && firstImpulse + secondImpulse > 0 && approach() > tuning.bounceSpeed;
    }

    /** Once the bodies have travelled, makes further iterations part them if they bounce, and else just hold them. */
    final void aimBounce(Tuning tuning) {
        float bounce = bounces(tuning) ? max(a.bounce, b.bounce) : 0;
        firstAllowance = firstImpulse > 0
                ? -bounce * max(firstApproach, 0)
                : max(gapAfterTravel(firstGap, firstArmA, firstArmB), 0) / tuning.seconds;
        secondAllowance = secondImpulse > 0
                ? -bounce * max(secondApproach, 0)
                : max(gapAfterTravel(secondGap, secondArmA, secondArmB), 0) / tuning.seconds;
    }
}
