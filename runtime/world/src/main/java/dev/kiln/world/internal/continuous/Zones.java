package dev.kiln.world.internal.continuous;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.JointProxy;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides who gives way at an impact. One body keeps its course, and the other follows it as if they were glued, with
 * all of its {@link Zone}, so that no joint is torn. Each impact merges two zones, locks one, raises a body's rank or is
 * one of a few shifts, and so they come to an end.
 */
final class Zones {
    private final Trajectories trajectories;
    private final List<Zone> pool = new ArrayList<>();
    private final List<Trajectory> joined = new ArrayList<>();
    private int count;

    Zones(Trajectories trajectories) {
        this.trajectories = trajectories;
    }

    void clear() {
        count = 0;
    }

    void resolve(Impact impact) {
        Trajectory a = impact.a;
        Trajectory b = impact.b;
        if (a.restsOn(b)) {
            follow(a, b, impact.time, -impact.overlapX, -impact.overlapY);
        } else if (b.restsOn(a)) {
            follow(b, a, impact.time, impact.overlapX, impact.overlapY);
        } else if (a.rank == Trajectory.FREE && b.rank == Trajectory.FREE && zoneOf(a) == zoneOf(b)) {
            lock(a, impact.time);
        } else if (a.rank > b.rank || a.rank == b.rank && leads(a, b, impact.time)) {
            giveWay(b, a, impact.time, impact.overlapX, impact.overlapY);
        } else {
            giveWay(a, b, impact.time, -impact.overlapX, -impact.overlapY);
        }
    }

    /** Whether the first of two free bodies keeps its course. */
    private boolean leads(Trajectory a, Trajectory b, float time) {
        return sweepsAlong(a, b, time) || !sweepsAlong(b, a, time) && zoneOf(a).leads(zoneOf(b));
    }

    /**
     * An anchored body gives way by stopping, and then the other must stop too. So however light it is, it carries one
     * that already goes its way, as a drum does the balls that go round in it.
     */
    private boolean sweepsAlong(Trajectory carrier, Trajectory load, float time) {
        Zone zone = zoneOf(load);
        return zoneOf(carrier).anchor != null
                && zone.anchor == null
                && load.goesAlong(carrier, time, zone.rateX, zone.rateY);
    }

    /** The follower is also shifted out of the leader. Where a zone is locked instead, the impact is found again. */
    private void giveWay(Trajectory follower, Trajectory leader, float time, float shiftX, float shiftY) {
        if (follower.rank != Trajectory.FREE) {
            // Nothing stops a kinematic body, so it takes a dynamic one from the wall or the joint that held it.
            follow(follower, leader, time, shiftX, shiftY);
            return;
        }
        Zone zone = zoneOf(follower);
        if (zone.anchor != null) {
            lock(follower, time);
        } else if (leader.rank == Trajectory.FREE && !canCarry(leader, zone)) {
            lock(leader, time);
        } else {
            for (Trajectory member = zone.members, next; member != null; member = next) {
                next = member.next;
                follow(member, leader, time, shiftX, shiftY);
                if (leader.rank == Trajectory.FREE) {
                    zoneOf(leader).add(member);
                    zoneOf(leader).load += member.body.mass;
                }
            }
        }
    }

    /**
     * A small body does not swing a larger one about. And a flipper that has just started waits at the ball, or it might
     * carry that to the end of its swing and never strike it.
     */
    private boolean canCarry(Trajectory carrier, Zone load) {
        BodyProxy body = carrier.source.body;
        if (carrier.spin != 0 && load.size > body.arm()) {
            return false;
        }
        float way = Math.abs(body.travelX) + Math.abs(body.travelY) + Math.abs(body.turn) * body.arm();
        float surprise = body.drift() + Math.abs(body.turn - body.foreseenTurn) * body.arm();
        return zoneOf(carrier).anchor == null || surprise <= way / 2;
    }

    /** Makes a body's zone rigid. It goes on at its mean rate with no turn, or else moves with its anchor. */
    private void lock(Trajectory start, float time) {
        Zone zone = zoneOf(start);
        Trajectory leader = zone.anchor;
        if (leader == null) {
            leader = start;
            leader.glide(time, zone.rateX, zone.rateY);
        }
        for (Trajectory member = zone.members; member != null; member = member.next) {
            follow(member, leader, time, 0, 0);
        }
    }

    private void follow(Trajectory follower, Trajectory leader, float time, float shiftX, float shiftY) {
        follower.follow(leader, time, shiftX, shiftY);
        trajectories.review(follower);
    }

    /** The zone of a free body. If it has none yet, that is all the dynamic bodies that joints tie to it. */
    private Zone zoneOf(Trajectory start) {
        if (start.zone != null) {
            return start.zone;
        }
        if (count == pool.size()) {
            pool.add(new Zone());
        }
        Zone zone = pool.get(count++);
        zone.clear();
        zone.addJoined(start);
        joined.add(start);
        while (!joined.isEmpty()) {
            BodyProxy body = joined.remove(joined.size() - 1).body;
            for (int i = 0; i < body.joints.size(); i++) {
                JointProxy joint = body.joints.get(i);
                if (joint.acts()) {
                    reach(trajectories.of(joint.other(body)), zone);
                }
            }
        }
        return zone;
    }

    private void reach(Trajectory other, Zone zone) {
        if (!other.body.isDynamic()) {
            zone.anchor = other;
        } else if (other.zone == null) {
            zone.addJoined(other);
            joined.add(other);
        }
    }
}
