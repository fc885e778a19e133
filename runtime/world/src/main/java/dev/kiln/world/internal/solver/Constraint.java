package dev.kiln.world.internal.solver;

import org.jspecify.annotations.Nullable;

/** A contact or a joint: an edge of the graph whose nodes are the bodies. */
public abstract class Constraint {
    private static final SolverBody NOBODY = new SolverBody();

    public SolverBody a = NOBODY;
    public SolverBody b = NOBODY;

    /** For whichever search is running. */
    boolean taken;

    private @Nullable Constraint nextOfA;
    private @Nullable Constraint nextOfB;

    /** Puts this in the lists of its dynamic bodies. */
    final void link() {
        taken = false;
        if (a.isDynamic()) {
            nextOfA = a.constraints;
            a.constraints = this;
        }
        if (b.isDynamic()) {
            nextOfB = b.constraints;
            b.constraints = this;
        }
    }

    final @Nullable Constraint nextOf(SolverBody body) {
        return body == a ? nextOfA : nextOfB;
    }

    final int island() {
        return a.isDynamic() ? a.island : b.island;
    }

    /** Applies an impulse to B, and its opposite to A. Each torque is what that impulse would exert on its body. */
    final void push(float impulseX, float impulseY, float torqueA, float torqueB) {
        SolverBody first = a;
        SolverBody second = b;
        first.velocityX -= first.inverseMass * impulseX;
        first.velocityY -= first.inverseMass * impulseY;
        first.spin -= first.inverseInertia * torqueA;
        second.velocityX += second.inverseMass * impulseX;
        second.velocityY += second.inverseMass * impulseY;
        second.spin += second.inverseInertia * torqueB;
    }

    /** The most rows that it has in this step. */
    abstract int rowCount();
}
