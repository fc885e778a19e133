package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;

import org.jspecify.annotations.Nullable;

/** What the solver knows of a body. All of it is about the centre of mass. With no inverse mass, nothing moves it. */
public class SolverBody {
    public float velocityX;
    public float velocityY;
    public float spin;
    public float inverseMass;
    public float inverseInertia;
    /** How far it has moved and turned in this step. */
    public float travelX;

    public float travelY;
    public float turn;

    public float mass;
    /** Zero if it does not turn. */
    public float inertia;

    public float gravityScale;
    public float drag;
    public float spinDrag;

    /** The number of its island in this step. */
    int island;

    /** The velocity in this substep before the constraints acted. */
    float freeX;

    float freeY;
    float freeSpin;
    /** What the constraints added to the velocity in the last substep. */
    float pushX;

    float pushY;
    float pushSpin;

    /** The first of its constraints, once {@link Constraint#link} has been called. */
    @Nullable
    Constraint constraints;
    /** For whichever search is running: a number of the search's own, or -1. */
    int mark = -1;
    /** The torque per radian with which its joints' tension turns it back. */
    float tension;

    public final boolean isDynamic() {
        return inverseMass > 0;
    }

    /** Whether it has any velocity. */
    public final boolean isMoving() {
        return velocityX != 0 || velocityY != 0 || spin != 0;
    }

    /** Sets the mass and the inertia, either of which is zero if nothing changes that part of its motion. */
    public final void setMass(float newMass, float newInertia) {
        mass = newMass;
        inertia = newInertia;
        inverseMass = mass > 0 ? 1 / mass : 0;
        inverseInertia = inertia > 0 ? 1 / inertia : 0;
    }

    public final void limitSpeed(StepSettings settings) {
        velocityX = clamp(velocityX, settings.topSpeed);
        velocityY = clamp(velocityY, settings.topSpeed);
        spin = clamp(spin, settings.topSpin);
    }

    /** Comes to rest, with no travel. */
    public final void stop() {
        velocityX = 0;
        velocityY = 0;
        spin = 0;
        travelX = 0;
        travelY = 0;
        turn = 0;
    }
}
