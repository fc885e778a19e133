package dev.kiln.world.internal.bodies;

import dev.kiln.world.internal.layout.ContactLayout;
import dev.kiln.world.internal.solver.ContactConstraint;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;
import org.jspecify.annotations.Nullable;

/**
 * What a mover has in a step beyond other bodies: what it found, and its stand-ins in the solver.
 *
 * <p>The solver does not move a mover. The dynamic bodies that it stands on collide with one
 * stand-in, and those that it walks into with another. Each has the mover's mass, starts the step at the mover's speed
 * and is discarded after it. So a bridge sags, and a crate is pushed with the mover's momentum and no more. To all else a mover is a wall.
 */
public final class MoverState {
    /** Its velocity before anything blocked it. */
    public float wantedX;

    public float wantedY;
    /** The cosine of the steepest slope. */
    public float level;

    public @Nullable Fixture ground;

    public float groundX;
    public float groundY;
    public boolean wallLeft;
    public boolean wallRight;
    public boolean ceiling;

    public final JointedMover jointed = new JointedMover();

    private final SolverBody supportBody = new SolverBody();
    private final SolverBody pushBody = new SolverBody();
    private boolean stands;
    private boolean pushes;

    void reset() {
        ground = null;
        groundX = 0;
        groundY = 0;
        wallLeft = false;
        wallRight = false;
        ceiling = false;
        stands = false;
        pushes = false;
        jointed.active = false;
    }

    /** The stand-in for a contact, or null for none. The side is 1 if the normal points from the mover. */
    public @Nullable SolverBody standInFor(
            BodyProxy mover, Pair pair, ContactConstraint contact, float side, StepSettings settings) {
        BodyProxy other = pair.other(mover);
        float towardsX = side * contact.normalX;
        float towardsY = side * contact.normalY;
        float rising = mover.velocityX * settings.upX + mover.velocityY * settings.upY;
        float pull = mover.gravityScale * -(settings.gravityX * settings.upX + settings.gravityY * settings.upY);
        if (pull > 0 && -(towardsX * settings.upX + towardsY * settings.upY) > StepSettings.LEVEL) {
            // It gets gravity again in the substeps, and moves with what it stood on.
            boolean rode = (pair.stored & ContactLayout.STANDING) != 0;
            float carried = rode ? other.velocityX * settings.upX + other.velocityY * settings.upY : 0;
            if (rode || !stands) {
                float speed = rising + pull * settings.seconds + carried;
                prepare(supportBody, mover, speed * settings.upX, speed * settings.upY, mover.gravityScale);
            }
            stands = true;
            contact.friction = 0;
            contact.rolling = 0;
            contact.bounce = 0;
            return supportBody;
        }
        float falling = pull > 0 ? Math.min(rising, 0) : 0;
        float x = mover.velocityX - falling * settings.upX;
        float y = mover.velocityY - falling * settings.upY;
        float yielding = other.velocityX * towardsX + other.velocityY * towardsY;
        if (x * towardsX + y * towardsY <= 0 || yielding < -settings.sleepSpeed) {
            return null;
        }
        prepare(pushBody, mover, x, y, 0);
        pushes = true;
        contact.friction = 0;
        return pushBody;
    }

    private static void prepare(
            SolverBody standIn, BodyProxy mover, float velocityX, float velocityY, float gravityScale) {
        standIn.setMass(mover.weight, 0);
        standIn.stop();
        standIn.velocityX = velocityX;
        standIn.velocityY = velocityY;
        standIn.gravityScale = gravityScale;
    }

    public void addTo(Solver solver) {
        if (stands) {
            solver.add(supportBody);
        }
        if (pushes) {
            solver.add(pushBody);
        }
    }

    /** Notes a surface that it touches, by the normal towards the mover. */
    public void noteSurface(float normalX, float normalY, StepSettings settings) {
        float up = normalX * settings.upX + normalY * settings.upY;
        if (up <= -level) {
            ceiling = true;
        } else if (up < level) {
            float right = (normalY * settings.upX - normalX * settings.upY) * (settings.upY > 0 ? -1 : 1);
            wallLeft |= right > 0;
            wallRight |= right < 0;
        }
    }
}
