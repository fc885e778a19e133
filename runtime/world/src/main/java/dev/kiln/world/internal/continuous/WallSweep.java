package dev.kiln.world.internal.continuous;

import static dev.kiln.world.internal.layout.BodyLayout.KINEMATIC;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.contacts.NarrowPhase;
import dev.kiln.world.internal.geometry.Convex;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.geometry.Separation;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.List;

/**
 * Keeps a dynamic body out of the walls that its contacts did not foresee, as when it is struck, bounces into a corner or
 * is squeezed. The circle inside the body is swept along the solved travel, and the body goes only as far as that gets. It
 * keeps its velocity, for the next step's contact to deal with.
 */
final class WallSweep {
    private final BroadPhase broadPhase;
    private final StepSettings settings;
    private final Convex core = new Convex();
    private final Separation separation = new Separation();
    private final Rotation upright = new Rotation();
    private final Rotation turn = new Rotation();

    WallSweep(BroadPhase broadPhase, StepSettings settings) {
        this.broadPhase = broadPhase;
        this.settings = settings;
    }

    /** Shortens a body's travel if it must be. */
    void limitTravel(BodyProxy body) {
        float travel = Math.abs(body.travelX) + Math.abs(body.travelY);
        if (body.trigger || !body.squeezed && travel <= body.coreRadius / 4) {
            return;
        }
        float armX = body.rotation.x(body.coreX, body.coreY) - body.centreX;
        float armY = body.rotation.y(body.coreX, body.coreY) - body.centreY;
        float moveX = body.travelX;
        float moveY = body.travelY;
        if (body.parts > 1) {
            turn.set(body.turn);
            moveX += turn.x(armX, armY) - armX;
            moveY += turn.y(armX, armY) - armY;
        }
        core.set(body.x, body.y, body.x, body.y);
        core.stretch(body.centreX + armX, body.centreY + armY, body.coreRadius + settings.slop);
        List<Fixture> walls = broadPhase.find(core, moveX, moveY, KINEMATIC);
        if (!walls.isEmpty()) {
            sweep(body, walls, body.centreX + armX, body.centreY + armY, moveX, moveY);
        }
    }

    private void sweep(BodyProxy body, List<Fixture> walls, float coreX, float coreY, float moveX, float moveY) {
        // The circle is made small enough to start clear of every wall, so that sliding along one is free.
        core.makeCircle(coreX, coreY, 0);
        core.place(body.x, body.y, upright);
        float clear = body.coreRadius;
        int kept = 0;
        for (int i = 0; i < walls.size(); i++) {
            Fixture wall = walls.get(i);
            if (wall.body.spin == 0 && body.blocks(wall.body)) {
                float distance = separation.measure(wall, core);
                if (distance > 0 && (!wall.body.oneWay || distance >= body.coreRadius - settings.skin)) {
                    clear = Math.min(clear, distance);
                    walls.set(kept++, wall);
                }
            }
        }
        core.radius = Math.max(clear - 2 * settings.slop, 0);

        float time = 1;
        BodyProxy stopper = body;
        for (int i = 0; i < kept; i++) {
            BodyProxy wall = walls.get(i).body;
            float x = moveX - wall.travelX;
            float y = moveY - wall.travelY;
            if (separation.approach(walls.get(i), core, x, y, settings.touch, 0)
                    && separation.time < time
                    && x * separation.normalX + y * separation.normalY < 0
                    && (!wall.oneWay || NarrowPhase.isFromAbove(wall, separation, settings))) {
                time = separation.time;
                stopper = wall;
            }
        }
        if (time < 1) {
            float left = 1 - time;
            body.amendTravel(
                    left * (stopper.travelX - body.travelX), left * (stopper.travelY - body.travelY), settings);
            body.turn *= time;
        }
    }
}
