package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

import org.jspecify.annotations.Nullable;

/**
 * One equation of a constraint: J v + bias + softness * impulse = 0, unless the impulse is at a bound. J v is the speed of
 * B from A along a direction, plus each one's spin times its arm. The impulse is the sum of all that was applied.
 */
final class Row {
    Constraint of;
    float x;
    float y;
    float armA;
    float armB;
    float bias;
    float softness;
    float lower;
    float upper;
    float impulse;
    /** J M^-1 J^T, the speed that a unit impulse gives. */
    float response;

    /** For friction: the rows whose impulses, times the coefficient, are its bound. */
    @Nullable
    Row firstLoad;

    @Nullable
    Row secondLoad;

    float friction;

    /** For an impact: the speed before it. */
    float before;
    /** For the direct solver: whether it is kept at its bound. */
    boolean held;

    Row(Constraint of) {
        this.of = of;
    }

    /** Sets J, and makes the row rigid and unbounded. The impulse stays. */
    Row aim(float directionX, float directionY, float newArmA, float newArmB) {
        x = directionX;
        y = directionY;
        armA = newArmA;
        armB = newArmB;
        response = (of.a.inverseMass + of.b.inverseMass) * (x * x + y * y)
                + of.a.inverseInertia * armA * armA
                + of.b.inverseInertia * armB * armB;
        bias = 0;
        softness = 0;
        lower = Float.NEGATIVE_INFINITY;
        upper = Float.POSITIVE_INFINITY;
        return this;
    }

    float speed() {
        SolverBody a = of.a;
        SolverBody b = of.b;
        return (b.velocityX - a.velocityX) * x + (b.velocityY - a.velocityY) * y + (b.spin * armB - a.spin * armA);
    }

    float residual() {
        return speed() + bias + softness * impulse;
    }

    /** Applies an impulse without counting it. */
    void push(float amount) {
        of.push(amount * x, amount * y, amount * armA, amount * armB);
    }

    /** Takes the impulse as near to a value as its bounds allow. */
    void moveTo(float wanted) {
        if (firstLoad != null) {
            upper = friction * (firstLoad.impulse + (secondLoad == null ? 0 : secondLoad.impulse));
            lower = -upper;
        }
        float allowed = min(max(wanted, lower), upper);
        push(allowed - impulse);
        impulse = allowed;
    }

    /** One step of projected Gauss-Seidel: meets this equation as if there were no other. */
    void relax() {
        if (response > 0) {
            moveTo(impulse - residual() / (response + softness));
        }
    }

    /** J M^-1 J'^T: the speed along this row that a unit impulse along another gives. */
    double coupling(Row other) {
        SolverBody a = of.a;
        SolverBody b = of.b;
        double along = (double) x * other.x + (double) y * other.y;
        double sum = 0;
        if (a == other.of.a) {
            sum += a.inverseMass * along + (double) a.inverseInertia * armA * other.armA;
        } else if (a == other.of.b) {
            sum -= a.inverseMass * along + (double) a.inverseInertia * armA * other.armB;
        }
        if (b == other.of.b) {
            sum += b.inverseMass * along + (double) b.inverseInertia * armB * other.armB;
        } else if (b == other.of.a) {
            sum -= b.inverseMass * along + (double) b.inverseInertia * armB * other.armA;
        }
        return sum;
    }
}
