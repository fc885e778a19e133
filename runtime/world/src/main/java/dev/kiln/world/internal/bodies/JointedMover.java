package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.geometry.Arithmetic.clamp;

import dev.kiln.world.internal.solver.ContactConstraint;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;

/**
 * What a mover's joints hold in the solver: a body of its mass that does not turn, and that rests on a level floor if the
 * mover stands on anything. The mover then follows this body's travel, as far as its own sweeps allow.
 */
public final class JointedMover extends SolverBody {
    private final ContactConstraint floor = new ContactConstraint() {
        @Override
        protected boolean isReal(float seconds) {
            return true;
        }
    };

    /** Whether it is in the solver in this step. */
    boolean active;

    private boolean stands;

    /** The velocity that the mover was given for its move. */
    private float meanX;

    private float meanY;

    /** Enters the solver, unless it has done so in this step. */
    public void addTo(Solver solver, BodyProxy mover, SolverBody ground, StepSettings settings) {
        if (active) {
            return;
        }
        active = true;
        setMass(mover.weight, 0);
        gravityScale = mover.gravityScale;
        // The mover has had its gravity for this step, and the substeps apply it again.
        velocityX = mover.velocityX - settings.gravityX * (gravityScale * settings.seconds);
        velocityY = mover.velocityY - settings.gravityY * (gravityScale * settings.seconds);
        spin = 0;
        solver.add(this);
        stands = mover.grounded && gravityScale > 0 && (settings.gravityX != 0 || settings.gravityY != 0);
        if (stands) {
            floor.a = ground;
            floor.b = this;
            floor.normalX = settings.upX;
            floor.normalY = settings.upY;
            floor.firstImpulse = 0;
            floor.frictionImpulse = 0;
            solver.add(floor);
        }
    }

    /** Gives the mover the velocity that takes it where this body went. One that the floor carried presses on its ground. */
    public void beforeMove(BodyProxy mover, StepSettings settings) {
        if (active) {
            float fall = stands && floor.isLoaded() ? gravityScale * settings.seconds : 0;
            meanX = clamp(travelX / settings.seconds + settings.gravityX * fall, settings.topSpeed);
            meanY = clamp(travelY / settings.seconds + settings.gravityY * fall, settings.topSpeed);
            mover.velocityX = meanX;
            mover.velocityY = meanY;
        }
    }

    /** Gives the mover this body's last velocity, on each axis where nothing blocked it. */
    public void afterMove(BodyProxy mover) {
        if (active) {
            mover.velocityX = mover.velocityX == meanX ? velocityX : mover.velocityX;
            mover.velocityY = mover.velocityY == meanY ? velocityY : mover.velocityY;
        }
    }
}
