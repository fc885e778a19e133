package dev.kiln.world.internal.contacts;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.geometry.Arithmetic;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Separation;
import dev.kiln.world.internal.layout.ContactLayout;
import dev.kiln.world.internal.solver.ContactConstraint;
import dev.kiln.world.internal.solver.StepSettings;

/** The contact constraint of a pair in one step. */
final class PairConstraint extends ContactConstraint {
    Pair pair;
    /** Where the two meet and how fast, if they did not touch before. */
    float pointX;

    float pointY;
    float speed;

    private final Separation scratch;
    private final StepSettings settings;

    PairConstraint(Pair pair, Separation scratch, StepSettings settings) {
        this.pair = pair;
        this.scratch = scratch;
        this.settings = settings;
    }

    /** Takes its geometry from a manifold, whose gaps hold after the bodies have closed by {@code ahead}. */
    void shape(Manifold manifold, float ahead) {
        BodyProxy first = pair.first;
        BodyProxy second = pair.second;
        float x = manifold.normalX;
        float y = manifold.normalY;
        normalX = x;
        normalY = y;
        float centreBx = manifold.offsetX + second.centreX;
        float centreBy = manifold.offsetY + second.centreY;
        float acrossA = first.centreX * y - first.centreY * x;
        float acrossB = centreBx * y - centreBy * x;
        float firstAcross = manifold.firstX * y - manifold.firstY * x;
        firstArmA = firstAcross - acrossA;
        firstArmB = firstAcross - acrossB;
        firstGap = manifold.firstGap + ahead;
        twoPoints = manifold.points == 2;
        float secondAcross = twoPoints ? manifold.secondX * y - manifold.secondY * x : firstAcross;
        secondArmA = secondAcross - acrossA;
        secondArmB = secondAcross - acrossB;
        secondGap = twoPoints ? manifold.secondGap + ahead : firstGap;
        float along = manifold.firstX * x + manifold.firstY * y;
        frictionArmA = along - (first.centreX * x + first.centreY * y);
        frictionArmB = along - (centreBx * x + centreBy * y);

        friction = (float) Math.sqrt(first.friction * second.friction);
        bounce = Arithmetic.max(first.bounce, second.bounce);
        rolling = Arithmetic.max(first.rollingResistance, second.rollingResistance)
                * Arithmetic.max(pair.a.radius, pair.b.radius);
        boolean touched = (pair.stored & ContactLayout.TOUCHING) != 0;
        open = !touched | Math.max(firstGap, secondGap) > settings.slop / 10;
        if (!touched) {
            pointX = first.x + first.travelX * manifold.time + manifold.pointX();
            pointY = first.y + first.travelY * manifold.time + manifold.pointY();
            float closing = (first.travelX - second.travelX) * x + (first.travelY - second.travelY) * y;
            float turning = Arithmetic.max(
                    first.turn * firstArmA - second.turn * firstArmB,
                    first.turn * secondArmA - second.turn * secondArmB);
            speed = Arithmetic.max(closing + turning, 0) / settings.seconds;
        }
    }

    @Override
    protected boolean isReal(float seconds) {
        float moveX = b.travelX - a.travelX + (b.velocityX - a.velocityX) * seconds;
        float moveY = b.travelY - a.travelY + (b.velocityY - a.velocityY) * seconds;
        float turned = (Math.abs(a.turn) + Math.abs(a.spin) * seconds) * pair.first.reach
                + (Math.abs(b.turn) + Math.abs(b.spin) * seconds) * pair.second.reach;
        return scratch.measure(pair.a, pair.b, moveX, moveY) <= settings.margin + turned;
    }
}
