package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.layout.BodyLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.JointProxy;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.contacts.ContactEvents;
import dev.kiln.world.internal.contacts.ContactListener;
import dev.kiln.world.internal.contacts.ContactTable;
import dev.kiln.world.internal.contacts.NarrowPhase;
import dev.kiln.world.internal.contacts.Sensors;
import dev.kiln.world.internal.continuous.ImpactZones;
import dev.kiln.world.internal.geometry.Parts;
import dev.kiln.world.internal.layout.ContactLayout;
import dev.kiln.world.internal.layout.ShapeTable;
import dev.kiln.world.internal.movers.Movers;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.ArrayList;
import java.util.List;

/** The physics of one block. Whoever changes a body, a joint or the whole block must say so here. */
public final class PhysicsEngine {
    /** How many tables it declares in the block. */
    public static final int TABLES = 2;

    private static final float SECONDS_TO_SLEEP = 0.5f;

    private final Block block;
    private final Entities entities;
    private final StepSettings settings = new StepSettings();
    private final StepMotion stepMotion = new StepMotion();
    private final Solver solver = new Solver(settings);
    private final BroadPhase broadPhase = new BroadPhase(settings);
    private final Sensors sensors = new Sensors(settings);
    private final SolverBody ground = new SolverBody();
    private final List<BodyProxy> struck = new ArrayList<>();
    private final ContactTable stored;
    private final ShapeTable shapes;
    private final Bodies bodies;
    private final NarrowPhase contacts;
    private final JointGraph joints;
    private final ImpactZones impactZones;
    private final Movers movers;
    private final ContactEvents events;
    private final SpatialQueries search;
    /** Whether the working copies may be those of another state. */
    private boolean stale = true;

    /** The numbers of the two components are {@code ABSENT} if the world lacks them. */
    public PhysicsEngine(Block block, Entities entities, int jointComponent, int moverComponent) {
        this.block = block;
        this.entities = entities;
        stored = new ContactTable(block);
        shapes = new ShapeTable(block, entities);
        bodies = new Bodies(block, entities, shapes, broadPhase);
        contacts = new NarrowPhase(stored, solver, settings, ground);
        joints = new JointGraph(block, entities, jointComponent, bodies);
        impactZones = new ImpactZones(bodies, broadPhase, settings);
        movers = new Movers(block, entities, moverComponent, broadPhase, settings);
        events = new ContactEvents(bodies, contacts);
        search = new SpatialQueries(bodies, broadPhase, settings);
    }

    /** Advances the bodies that are awake, then reports what met, parted and broke. */
    public void step(float seconds, ContactListener listener) {
        stepMotion.clear();
        refresh();
        settings.begin(seconds);
        List<BodyProxy> awake = bodies.awake();
        if (awake.isEmpty()) {
            return;
        }
        try {
            findContacts(awake);
            solve(awake);
            int solved = awake.size();
            impactZones.limitTravel(awake);
            move(awake);
            sensors.sense(awake, contacts.flagged);
            events.collect(contacts.flagged);
            contacts.store();
            fallAsleep(awake, solved);
            store(awake);
        } catch (IllegalStateException full) {
            replaced();
            throw full;
        }
        events.report(listener);
    }

    /** Goes round again if a sleeping body is struck, since its island then takes part in this step. */
    private void findContacts(List<BodyProxy> awake) {
        while (true) {
            struck.clear();
            for (int i = 0; i < awake.size(); i++) {
                BodyProxy body = awake.get(i);
                if (!body.inStep) {
                    bodies.invalidateCopy(body);
                    body.beginStep(settings);
                    disturbJoined(body);
                }
            }
            broadPhase.update(awake);
            contacts.find(awake, struck);
            if (struck.isEmpty()) {
                return;
            }
            wakeIslands();
            bodies.awake(); // brings the same list back into order
        }
    }

    private void disturbJoined(BodyProxy body) {
        for (int i = 0; i < body.joints.size(); i++) {
            JointProxy joint = body.joints.get(i);
            if (joint.acts() && joint.other(body).asleep && joint.other(body).isDynamic()) {
                struck.add(joint.other(body));
            }
        }
    }

    /** Wakes the struck bodies, and all that contacts and joints tie to them. */
    private void wakeIslands() {
        for (int i = 0; i < struck.size(); i++) {
            BodyProxy body = struck.get(i);
            if (body.asleep) {
                bodies.wake(body.row);
                bodies.refresh();
                disturbJoined(body);
                for (int j = 0; j < body.pairCount; j++) {
                    BodyProxy other = body.pairs[j].other(body);
                    if ((body.pairs[j].stored & ContactLayout.SOLVED) != 0 && other.asleep && other.isDynamic()) {
                        struck.add(other);
                    }
                }
            }
        }
    }

    private void solve(List<BodyProxy> awake) {
        ground.stop();
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            if (body.motion == DYNAMIC || body.motion == KINEMATIC) {
                solver.add(body);
            } else if (body.motion == MOVER && body.moverState != null) {
                body.moverState.addTo(solver);
            }
        }
        joints.addTo(solver, awake, ground, settings);
        solver.solve();
        contacts.noteTouches();
        joints.store(solver, events, settings);
    }

    /** Movers go last, and are checked against where the others are then. */
    private void move(List<BodyProxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            if (body.motion != MOVER) {
                body.applyTravel();
                broadPhase.cover(body, -body.travelX, -body.travelY, settings.slop);
            }
        }
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            if (body.motion == MOVER && body.moverState != null) {
                movers.move(body, body.moverState);
                broadPhase.cover(body, -body.travelX, -body.travelY, settings.slop);
            }
        }
    }

    /** Of the bodies that were solved, puts to sleep the islands that have long been still, and others that do not move. */
    private void fallAsleep(List<BodyProxy> awake, int solved) {
        for (int i = 0; i < solved; i++) {
            BodyProxy body = awake.get(i);
            if (body.isDynamic()) {
                body.rest = settings.sleeping && isStill(body) ? Math.min(body.rest + settings.seconds, 1) : 0;
                solver.islandOf(body).keptAwake |= body.rest < SECONDS_TO_SLEEP;
            }
        }
        for (int i = 0; i < solved; i++) {
            BodyProxy body = awake.get(i);
            body.asleep =
                    body.isDynamic() ? !solver.islandOf(body).keptAwake : body.motion != MOVER && !body.isMoving();
        }
    }

    /** By its travel, so that a body that is still being pushed out of another stays awake. */
    private boolean isStill(BodyProxy body) {
        float left =
                settings.sleepSpeed * settings.seconds - Math.abs(body.turn) * Math.max(body.reach, body.coreRadius);
        return left > 0 && body.travelX * body.travelX + body.travelY * body.travelY < left * left;
    }

    private void store(List<BodyProxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            int at = bodies.table.at(body.row);
            if (body.motion != STATIC) {
                float x = body.x - block.getFloat(at + X);
                stepMotion.put(bodies.entity(body), x, body.y - block.getFloat(at + Y), body.turn);
            }
            if (body.motion == MOVER && body.moverState != null) {
                movers.store(body, body.moverState);
            }
            body.store(block, at);
        }
    }

    /** Brings the working copies up to date. */
    private void refresh() {
        settings.read(block);
        if (stale) {
            stale = false;
            broadPhase.forgetPairs();
            bodies.compare();
            stored.adopt(bodies, broadPhase.pairs);
            joints.adopt();
        }
        bodies.refresh();
    }

    /** A body's row was changed. */
    public void changed(int row) {
        bodies.wake(row);
    }

    /** A joint's row is about to change, or has just changed. */
    public void jointChanged(int slot) {
        joints.wakeEnds(slot);
        if (!stale) {
            joints.link(slot);
        }
    }

    /** The whole block was changed. */
    public void replaced() {
        stale = true;
        bodies.forget();
    }

    /** An entity is about to lose its joint, if it has one. */
    public void removeJoint(int slot) {
        if (joints.isJoint(slot)) {
            joints.wakeEnds(slot);
            if (!stale) {
                joints.unlink(slot);
            }
        }
    }

    /** An entity is about to lose its body, if it has one. What it held up wakes, and its joints go. */
    public void removeBody(int slot) {
        if (entities.row(slot, COMPONENT) != ABSENT || joints.component != ABSENT) {
            refresh();
            BodyProxy body = bodies.at(slot);
            dropContacts(body, 0);
            joints.release(body);
            if (body.loaded) {
                bodies.unload(body);
            }
        }
    }

    private void dropContacts(BodyProxy body, int firstPart) {
        for (int i = body.pairCount - 1; i >= 0; i--) {
            Pair pair = body.pairs[i];
            if (pair.of(body).part >= firstPart) {
                if ((pair.stored & ContactLayout.SOLVED) != 0
                        && pair.other(body).isDynamic()) {
                    bodies.wake(pair.other(body).row);
                }
                stored.remove(pair);
                broadPhase.pairs.remove(pair);
            }
        }
    }

    /** Gives a body that was just made these parts. */
    public void initShape(int row, int[] parts) {
        shapes.set(row, parts);
    }

    /** Changes a body's parts; with none, it is a box or a circle again. */
    public void setShape(int row, int[] parts) {
        refresh();
        int count = 0;
        for (int at = 0; at < parts.length; at = Parts.next(parts, at)) {
            count++;
        }
        dropContacts(bodies.at(bodies.table.get(row, Entities.SLOT)), Math.max(count, 1));
        shapes.set(row, parts);
        changed(row);
    }

    /** Closes the gaps that removals left in the block. */
    public void reclaim() {
        if (!stale) {
            refresh();
        }
        shapes.reclaim();
        entities.reclaim();
        if (!stale) {
            bodies.renumber();
        }
    }

    public void wakeAll() {
        for (int row = 0; row < bodies.table.count(); row++) {
            if (bodies.table.get(row, MOTION) == DYNAMIC && entities.isLive(COMPONENT, row)) {
                bodies.wake(row);
            }
        }
    }

    /** Changes a dynamic body's or a mover's momentum, by an impulse that acts at a point from the body's origin. */
    public void push(int row, float impulseX, float impulseY, float armX, float armY) {
        BodyProxy body = proxy(row);
        float turning = (armX - body.centreX) * impulseY - (armY - body.centreY) * impulseX;
        accelerate(body, impulseX, impulseY, turning);
    }

    /** The same at the centre of mass. */
    public void push(int row, float impulseX, float impulseY, float torque) {
        accelerate(proxy(row), impulseX, impulseY, torque);
    }

    private BodyProxy proxy(int row) {
        refresh();
        return bodies.at(bodies.table.get(row, Entities.SLOT));
    }

    private void accelerate(BodyProxy body, float impulseX, float impulseY, float torque) {
        int at = bodies.table.at(body.row);
        if (body.motion >= DYNAMIC && (impulseX != 0 || impulseY != 0 || torque != 0)) {
            block.putFloat(at + VELOCITY_X, clamp(body.velocityX + impulseX / body.weight, LARGEST));
            block.putFloat(at + VELOCITY_Y, clamp(body.velocityY + impulseY / body.weight, LARGEST));
            block.putFloat(at + SPIN, clamp(body.spin + body.inverseInertia * torque, LARGEST));
            changed(body.row);
        }
    }

    public StepMotion stepMotion() {
        return stepMotion;
    }

    public SpatialQueries search() {
        refresh();
        return search;
    }

    public void draw(DebugView.Pen pen) {
        refresh();
        new DebugView(pen, settings.metre).draw(block, entities, bodies, stored, joints);
    }

    public ShapeTable shapes() {
        return shapes;
    }

    /** The rows of the {@link ContactTable}, for saving and loading. */
    public BlockTable contacts() {
        return stored.table;
    }
}
