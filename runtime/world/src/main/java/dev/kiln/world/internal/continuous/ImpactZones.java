package dev.kiln.world.internal.continuous;

import static dev.kiln.world.internal.layout.BodyLayout.MOVER;

import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Keeps bodies from passing through each other where their contacts no longer hold: one was struck, stopped or jerked off
 * its foreseen travel, or turns far. It is the method of rigid impact zones, known from the simulation of cloth.
 *
 * <p>Impacts are taken in the order of time, and the bodies that meet move as one for the rest of the step. Only travel
 * is amended. They end up touching and keep their velocities, for the next step's contact to deal with.
 */
public final class ImpactZones {
    private final Bodies bodies;
    private final BroadPhase broadPhase;
    private final StepSettings settings;
    private final WallSweep wallSweep;
    private final TimeOfImpact timeOfImpact;
    private final Trajectories trajectories = new Trajectories();
    private final Zones zones = new Zones(trajectories);
    private final PriorityQueue<Impact> queue = new PriorityQueue<>();
    private final List<Impact> pool = new ArrayList<>();
    private int impacts;

    public ImpactZones(Bodies bodies, BroadPhase broadPhase, StepSettings settings) {
        this.bodies = bodies;
        this.broadPhase = broadPhase;
        this.settings = settings;
        wallSweep = new WallSweep(broadPhase, settings);
        timeOfImpact = new TimeOfImpact(settings);
    }

    /** Amends the travel of the awake bodies. A sleeping one that is moved wakes, and comes at the end of their list. */
    public void limitTravel(List<BodyProxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            if (body.isDynamic()) {
                wallSweep.limitTravel(body);
            }
            if (strays(body)) {
                trajectories.review(trajectories.of(body));
            }
        }
        findImpacts(0);
        while (!queue.isEmpty()) {
            Impact impact = queue.remove();
            if (impact.holds()) {
                zones.resolve(impact);
                findImpacts(impact.time);
            }
        }
        for (int i = 0; i < trajectories.all.size(); i++) {
            finish(trajectories.all.get(i));
        }
        trajectories.clear();
        zones.clear();
        impacts = 0;
    }

    /** Whether a body may be so far from where its contacts expect it that it could get through something. */
    private boolean strays(BodyProxy body) {
        return body.drift() + body.swing() > body.innerRadius / 2 + settings.slop
                && body.motion != MOVER
                && !body.trigger;
    }

    private void findImpacts(float now) {
        List<Trajectory> pending = trajectories.pending;
        for (int i = 0; i < pending.size(); i++) {
            pending.get(i).fitBounds(now);
            broadPhase.cover(pending.get(i).body, 0, 0, 0);
        }
        for (int i = 0; i < pending.size(); i++) {
            BodyProxy body = pending.get(i).body;
            pending.get(i).pending = false;
            for (int j = 0; j < body.pairCount; j++) {
                Pair pair = body.pairs[j];
                if (pair.a.overlaps(pair.b) && pair.first.blocks(pair.second)) {
                    findImpact(pair, trajectories.of(pair.first), trajectories.of(pair.second), now);
                }
            }
        }
        pending.clear();
    }

    /** If one of the two is still pending, the pair is left to it. */
    private void findImpact(Pair pair, Trajectory a, Trajectory b, float now) {
        if (!a.pending && !b.pending && (a.canFollow(b) || b.canFollow(a)) && timeOfImpact.find(pair, a, b, now)) {
            if (impacts == pool.size()) {
                pool.add(new Impact(impacts, a));
            }
            queue.add(pool.get(impacts++).set(a, b, timeOfImpact));
        }
    }

    /** A kinematic body may have pushed the body into a wall, and then it is the wall that holds. */
    private void finish(Trajectory trajectory) {
        BodyProxy body = trajectory.body;
        if (trajectory.changes > 0) {
            bodies.joinStep(body);
            trajectory.seek(1);
            body.amendTravel(trajectory.x - body.travelX, trajectory.y - body.travelY, settings);
            body.turn = trajectory.turns ? trajectory.turn : body.turn;
            if (trajectory.rank == Trajectory.DRIVEN) {
                wallSweep.limitTravel(body);
            }
        }
    }
}
