package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.block.Block;

/** The working copy of one contact: how two bodies stood to each other in the last step, and how they stand now. */
final class Link extends Constraint {
    int oldFlags;
    int flags;
    /** Whether it is to be looked at after the bodies have moved, with no solving. */
    boolean sensed;

    float pointX;
    float pointY;
    float speed;

    Link(Proxy placeholder) {
        super(placeholder);
    }

    void begin(Proxy first, Proxy second) {
        a = first;
        b = second;
        oldFlags = 0;
        flags = 0;
        sensed = false;
        twoPoints = false;
        forgetImpulses();
    }

    void forgetImpulses() {
        firstImpulse = 0;
        secondImpulse = 0;
        frictionImpulse = 0;
        rollingImpulse = 0;
    }

    void load(Block block, int at) {
        oldFlags = block.getInt(at + FLAGS);
        twoPoints = (oldFlags & TWO_POINTS) != 0;
        firstImpulse = block.getFloat(at + IMPULSES);
        secondImpulse = block.getFloat(at + IMPULSES + 1);
        frictionImpulse = block.getFloat(at + IMPULSES + 2);
        rollingImpulse = block.getFloat(at + IMPULSES + 3);
    }

    void store(Block block, int at) {
        float sum =
                Math.abs(firstImpulse) + Math.abs(secondImpulse) + Math.abs(frictionImpulse) + Math.abs(rollingImpulse);
        if (!(sum <= LARGEST_IMPULSE)) {
            forgetImpulses();
        }
        block.putInt(at + FIRST_ROW, a.row);
        block.putInt(at + SECOND_ROW, b.row);
        block.putInt(at + FLAGS, flags);
        block.putFloat(at + IMPULSES, firstImpulse);
        block.putFloat(at + IMPULSES + 1, secondImpulse);
        block.putFloat(at + IMPULSES + 2, frictionImpulse);
        block.putFloat(at + IMPULSES + 3, rollingImpulse);
    }

    /** Notes where the bodies meet, for the event. */
    void locate(Manifold manifold) {
        pointX = manifold.firstX;
        pointY = manifold.firstY;
        if (!sensed && manifold.points == 2) {
            float lead = manifold.secondGap - manifold.firstGap;
            float span = Math.abs(manifold.secondX - pointX) + Math.abs(manifold.secondY - pointY);
            float share = Math.abs(lead) <= 0.01f * span ? 0.5f : lead < 0 ? 1 : 0;
            pointX += share * (manifold.secondX - pointX);
            pointY += share * (manifold.secondY - pointY);
        }
    }
}
