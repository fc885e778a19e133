package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.solver.Rigid;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * What a mover has in a step beyond other bodies: what it found, and its two stand-ins in the solver.
 *
 * <p>The solver does not move a mover. But the dynamic bodies that it stands on meet its feet, and those that it walks into
 * meet its hands. Each is a body with the mover's mass, which starts the step at the mover's speed and is forgotten after
 * it. So a bridge sags, and a crate is pushed with the mover's momentum and no more. To all else a mover is a wall.
 */
final class Walker {
    /** Its velocity before anything blocked it. */
    float wantedX;

    float wantedY;
    /** The cosine of the steepest slope. */
    float level;

    @Nullable
    Fixture ground;

    float groundX;
    float groundY;
    boolean wallLeft;
    boolean wallRight;
    boolean ceiling;

    private final Rigid feet = new Rigid();
    private final Rigid hands = new Rigid();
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
    }

    /** The stand-in for a contact, or null for none. The side is 1 if the normal points from the mover. */
    @Nullable
    Rigid limbFor(Proxy mover, Proxy other, Touch touch, float side, Tuning tuning) {
        float towardsX = side * touch.normalX;
        float towardsY = side * touch.normalY;
        float rising = mover.velocityX * tuning.upX + mover.velocityY * tuning.upY;
        float pull = mover.gravityScale * -(tuning.gravityX * tuning.upX + tuning.gravityY * tuning.upY);
        if (pull > 0 && -(towardsX * tuning.upX + towardsY * tuning.upY) > Contacts.LEVEL) {
            // It gets gravity again in the substeps, and moves with what it stood on.
            boolean rode = (touch.pair.stored & ContactTable.STANDING) != 0;
            float carried = rode ? other.velocityX * tuning.upX + other.velocityY * tuning.upY : 0;
            if (rode || !stands) {
                float speed = rising + pull * tuning.seconds + carried;
                setOut(feet, mover, speed * tuning.upX, speed * tuning.upY, mover.gravityScale);
            }
            stands = true;
            touch.friction = 0;
            touch.rolling = 0;
            touch.bounce = 0;
            return feet;
        }
        float falling = pull > 0 ? Math.min(rising, 0) : 0;
        float x = mover.velocityX - falling * tuning.upX;
        float y = mover.velocityY - falling * tuning.upY;
        float yielding = other.velocityX * towardsX + other.velocityY * towardsY;
        if (x * towardsX + y * towardsY <= 0 || yielding < -tuning.sleepSpeed) {
            return null;
        }
        setOut(hands, mover, x, y, 0);
        pushes = true;
        touch.friction = 0;
        return hands;
    }

    private static void setOut(Rigid limb, Proxy mover, float velocityX, float velocityY, float gravityScale) {
        limb.weigh(mover.weight, 0);
        limb.stop();
        limb.velocityX = velocityX;
        limb.velocityY = velocityY;
        limb.gravityScale = gravityScale;
    }

    void addTo(Solver solver) {
        if (stands) {
            solver.add(feet);
        }
        if (pushes) {
            solver.add(hands);
        }
    }

    /** Notes a surface that it touches, by the normal towards the mover. */
    void feel(float normalX, float normalY, Tuning tuning) {
        float up = normalX * tuning.upX + normalY * tuning.upY;
        if (up <= -level) {
            ceiling = true;
        } else if (up < level) {
            float right = (normalY * tuning.upX - normalX * tuning.upY) * (tuning.upY > 0 ? -1 : 1);
            wallLeft |= right > 0;
            wallRight |= right < 0;
        }
    }
}
