package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.layout.JointLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.JointProxy;
import dev.kiln.world.internal.contacts.ContactEvents;
import dev.kiln.world.internal.layout.BodyLayout;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link JointProxy} for each joint, in the lists of its two bodies, oldest first. */
final class JointGraph {
    /** The joint component's number, or {@code ABSENT} in a world that has none. */
    final int component;
    /** By slot. */
    final List<@Nullable JointProxy> all = new ArrayList<>();

    private final Block block;
    private final Entities entities;
    private final Bodies bodies;
    private final BodyProxy world = new BodyProxy(ABSENT);
    private final List<JointProxy> active = new ArrayList<>();

    JointGraph(Block block, Entities entities, int component, Bodies bodies) {
        this.block = block;
        this.entities = entities;
        this.component = component;
        this.bodies = bodies;
        world.loaded = true;
        world.asleep = true;
    }

    boolean isJoint(int slot) {
        return component != ABSENT && entities.row(slot, component) != ABSENT;
    }

    /** Where a joint's row starts in the block. */
    int at(int slot) {
        return entities.component(component).at(entities.row(slot, component));
    }

    /** Links every joint of a block that was replaced. */
    void adopt() {
        for (int slot = 0; slot < all.size(); slot++) {
            unlink(slot);
        }
        for (int row = 0;
                component != ABSENT && row < entities.component(component).count();
                row++) {
            if (entities.isLive(component, row)) {
                link(entities.component(component).get(row, Entities.SLOT));
            }
        }
    }

    /** Puts a joint in the lists of the entities that its row names. */
    void link(int slot) {
        unlink(slot);
        while (all.size() <= slot) {
            all.add(null);
        }
        JointProxy joint = all.get(slot);
        if (joint == null) {
            joint = new JointProxy(slot, world);
            all.set(slot, joint);
        }
        int at = at(slot);
        long first = block.getLong(at + BODY_A);
        long second = block.getLong(at + BODY_B);
        if (first != second && (first == 0 || entities.isAlive(first)) && (second == 0 || entities.isAlive(second))) {
            joint.first = enlist(first, joint);
            joint.second = enlist(second, joint);
            joint.linked = true;
            joint.broken = block.getInt(at + BROKEN) != 0;
            joint.collide = block.getInt(at + COLLIDE) != 0;
        }
    }

    private BodyProxy enlist(long entity, JointProxy joint) {
        if (entity == 0) {
            return world;
        }
        BodyProxy body = bodies.at(Entities.slot(entity));
        if (!(body.joints instanceof ArrayList)) {
            body.joints = new ArrayList<>();
        }
        int place = body.joints.size();
        while (place > 0 && at(body.joints.get(place - 1).slot) > at(joint.slot)) {
            place--;
        }
        body.joints.add(place, joint);
        return body;
    }

    void unlink(int slot) {
        JointProxy joint = slot < all.size() ? all.get(slot) : null;
        if (joint != null && joint.linked) {
            joint.linked = false;
            if (joint.first != world) {
                joint.first.joints.remove(joint);
            }
            if (joint.second != world) {
                joint.second.joints.remove(joint);
            }
        }
    }

    /** Wakes the dynamic bodies that a joint's row names. */
    void wakeEnds(int slot) {
        for (int column = BODY_A; column <= BODY_B; column += BODY_B - BODY_A) {
            long entity = block.getLong(at(slot) + column);
            int row = entities.isAlive(entity) ? entities.row(Entities.slot(entity), BodyLayout.COMPONENT) : ABSENT;
            if (row != ABSENT && bodies.table.get(row, BodyLayout.MOTION) == BodyLayout.DYNAMIC) {
                bodies.wake(row);
            }
        }
    }

    /** A body is about to go. Its joints go with it, but one that is also a body stays, broken. */
    void release(BodyProxy body) {
        while (!body.joints.isEmpty()) {
            int slot = body.joints.get(body.joints.size() - 1).slot;
            wakeEnds(slot);
            unlink(slot);
            block.putInt(at(slot) + BROKEN, 1);
            block.putLong(at(slot) + BODY_A, 0);
            block.putLong(at(slot) + BODY_B, 0);
            if (slot != body.slot && entities.row(slot, BodyLayout.COMPONENT) == ABSENT && !hasJoints(slot)) {
                entities.destroy(slot);
            }
        }
    }

    private boolean hasJoints(int slot) {
        return !bodies.at(slot).joints.isEmpty();
    }

    /** Gives the solver the joints of the awake bodies. */
    void addTo(Solver solver, List<BodyProxy> awake, SolverBody ground, StepSettings settings) {
        active.clear();
        for (int i = 0; component != ABSENT && i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            for (int j = 0; j < body.joints.size(); j++) {
                JointProxy joint = body.joints.get(j);
                if (joint.acts() && isPulled(body) && (body == joint.first || !isPulled(joint.first))) {
                    joint.a = inSolver(joint.first, solver, ground, settings);
                    joint.b = inSolver(joint.second, solver, ground, settings);
                    joint.load(block, at(joint.slot), 1f / settings.substeps);
                    active.add(joint);
                    solver.add(joint);
                }
            }
        }
    }

    private static boolean isPulled(BodyProxy body) {
        return body.inStep && body.motion >= BodyLayout.DYNAMIC;
    }

    private static SolverBody inSolver(BodyProxy body, Solver solver, SolverBody ground, StepSettings settings) {
        if (body.motion == BodyLayout.MOVER && body.inStep && body.moverState != null) {
            body.moverState.jointed.addTo(solver, body, ground, settings);
            return body.moverState.jointed;
        }
        return body.isDynamic() || body.motion == BodyLayout.KINEMATIC && body.isMoving() ? body : ground;
    }

    void store(Solver solver, ContactEvents events, StepSettings settings) {
        for (int i = 0; i < active.size(); i++) {
            JointProxy joint = active.get(i);
            joint.store(block, at(joint.slot), settings.substeps);
            BodyProxy other = joint.first.isDynamic() ? joint.second : joint.first;
            solver.islandOf(joint.a.isDynamic() ? joint.a : joint.b).keptAwake |=
                    joint.broken || !other.isDynamic() && !other.asleep;
            if (joint.broken) {
                events.broke(entities.idAt(joint.slot));
            }
        }
    }
}
