package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.block.Entities.ABSENT;
import static dev.kiln.world.internal.geometry.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.BodyLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;
import dev.kiln.world.internal.geometry.Parts;
import dev.kiln.world.internal.solver.Rigid;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.Tuning;
import java.util.ArrayList;
import java.util.List;

/** The physics of one block. Whoever changes a body, a joint or the whole block must say so here. */
public final class Simulation {
    /** How many tables it declares in the block. */
    public static final int TABLES = 2;

    private static final float SECONDS_TO_SLEEP = 0.5f;

    private final Block block;
    private final Entities entities;
    private final Tuning tuning = new Tuning();
    private final Strides strides = new Strides();
    private final Solver solver = new Solver(tuning);
    private final BroadPhase broadPhase = new BroadPhase(tuning);
    private final Confinement confinement = new Confinement(broadPhase, tuning);
    private final Sensors sensors = new Sensors(tuning);
    private final Rigid ground = new Rigid();
    private final List<Proxy> struck = new ArrayList<>();
    private final ContactTable stored;
    private final ShapeTable shapes;
    private final Bodies bodies;
    private final Contacts contacts;
    private final Joints joints;
    private final Movers movers;
    private final Events events;
    private final Search search;
    /** Whether the working copies may be those of another state. */
    private boolean stale = true;

    /** The numbers of the two components are {@code ABSENT} if the world lacks them. */
    public Simulation(Block block, Entities entities, int jointComponent, int moverComponent) {
        this.block = block;
        this.entities = entities;
        stored = new ContactTable(block);
        shapes = new ShapeTable(block, entities);
        bodies = new Bodies(block, entities, shapes, broadPhase);
        contacts = new Contacts(stored, solver, tuning, ground);
        joints = new Joints(block, entities, jointComponent, bodies);
        movers = new Movers(block, entities, moverComponent, broadPhase, tuning);
        events = new Events(bodies, contacts);
        search = new Search(bodies, broadPhase, tuning);
    }

    /** Advances the bodies that are awake, then reports what met, parted and broke. */
    public void step(float seconds, ContactListener listener) {
        strides.clear();
        refresh();
        tuning.begin(seconds);
        if (bodies.awake().isEmpty()) {
            return;
        }
        try {
            List<Proxy> awake = findContacts();
            solve(awake);
            move(awake);
            sensors.sense(awake, contacts.flagged);
            events.collect(contacts.flagged);
            contacts.store();
            fallAsleep(awake);
            store(awake);
        } catch (IllegalStateException full) {
            replaced();
            throw full;
        }
        events.report(listener);
    }

    /** Goes round again if a sleeping body is struck, since its island then takes part in this step. */
    private List<Proxy> findContacts() {
        while (true) {
            List<Proxy> awake = bodies.awake();
            struck.clear();
            for (int i = 0; i < awake.size(); i++) {
                Proxy body = awake.get(i);
                if (!body.launched) {
                    bodies.depart(body);
                    body.launch(tuning);
                    disturbJoined(body);
                }
            }
            broadPhase.update(awake);
            contacts.find(awake, struck);
            if (struck.isEmpty()) {
                return awake;
            }
            wakeIslands();
        }
    }

    private void disturbJoined(Proxy body) {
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
            Proxy body = struck.get(i);
            if (body.asleep) {
                bodies.wake(body.row);
                bodies.refresh();
                disturbJoined(body);
                for (int j = 0; j < body.pairCount; j++) {
                    Proxy other = body.pairs[j].other(body);
                    if ((body.pairs[j].stored & ContactTable.SOLVED) != 0 && other.asleep && other.isDynamic()) {
                        struck.add(other);
                    }
                }
            }
        }
    }

    private void solve(List<Proxy> awake) {
        ground.stop();
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            if (body.motion == DYNAMIC || body.motion == KINEMATIC) {
                solver.add(body);
            } else if (body.motion == MOVER && body.walker != null) {
                body.walker.addTo(solver);
            }
        }
        joints.addTo(solver, awake, ground, tuning);
        solver.solve();
        contacts.noteTouches();
        joints.store(solver, events, tuning);
    }

    /** Dynamic bodies are checked against where the others were, and movers against where they are now. */
    private void move(List<Proxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            if (awake.get(i).isDynamic()) {
                confinement.confine(awake.get(i));
            }
        }
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            if (body.motion != MOVER) {
                body.arrive();
                broadPhase.cover(body, -body.travelX, -body.travelY, tuning.slop);
            }
        }
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            if (body.motion == MOVER && body.walker != null) {
                movers.move(body, body.walker);
                broadPhase.cover(body, -body.travelX, -body.travelY, tuning.slop);
            }
        }
    }

    /** Puts to sleep the islands that have all been still for long enough, and other bodies that do not move. */
    private void fallAsleep(List<Proxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            if (body.isDynamic()) {
                body.rest = tuning.sleeping && isStill(body) ? Math.min(body.rest + tuning.seconds, 1) : 0;
                solver.islandOf(body).restless |= body.rest < SECONDS_TO_SLEEP;
            }
        }
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            body.asleep = body.isDynamic() ? !solver.islandOf(body).restless : body.motion != MOVER && !body.isMoving();
        }
    }

    /** By its travel, so that a body that is still being pushed out of another stays awake. */
    private boolean isStill(Proxy body) {
        float left = tuning.sleepSpeed * tuning.seconds - Math.abs(body.turn) * Math.max(body.reach, body.coreRadius);
        return left > 0 && body.travelX * body.travelX + body.travelY * body.travelY < left * left;
    }

    private void store(List<Proxy> awake) {
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            int at = bodies.table.at(body.row);
            if (body.motion != STATIC) {
                float x = body.x - block.getFloat(at + X);
                strides.put(bodies.entity(body), x, body.y - block.getFloat(at + Y), body.turn);
            }
            if (body.motion == MOVER && body.walker != null) {
                movers.store(body, body.walker);
            }
            body.store(block, at);
        }
    }

    /** Brings the working copies up to date. */
    private void refresh() {
        tuning.read(block);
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
            Proxy body = bodies.at(slot);
            dropContacts(body, 0);
            joints.release(body);
            if (body.loaded) {
                bodies.unload(body);
            }
        }
    }

    private void dropContacts(Proxy body, int firstPart) {
        for (int i = body.pairCount - 1; i >= 0; i--) {
            Pair pair = body.pairs[i];
            if (pair.of(body).part >= firstPart) {
                if ((pair.stored & ContactTable.SOLVED) != 0 && pair.other(body).isDynamic()) {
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
        Proxy body = proxy(row);
        float turning = (armX - body.centreX) * impulseY - (armY - body.centreY) * impulseX;
        accelerate(body, impulseX, impulseY, turning);
    }

    /** The same at the centre of mass. */
    public void push(int row, float impulseX, float impulseY, float torque) {
        accelerate(proxy(row), impulseX, impulseY, torque);
    }

    private Proxy proxy(int row) {
        refresh();
        return bodies.at(bodies.table.get(row, Entities.SLOT));
    }

    private void accelerate(Proxy body, float impulseX, float impulseY, float torque) {
        int at = bodies.table.at(body.row);
        if (body.motion >= DYNAMIC && (impulseX != 0 || impulseY != 0 || torque != 0)) {
            block.putFloat(at + VELOCITY_X, clamp(body.velocityX + impulseX / body.weight, LARGEST));
            block.putFloat(at + VELOCITY_Y, clamp(body.velocityY + impulseY / body.weight, LARGEST));
            block.putFloat(at + SPIN, clamp(body.spin + body.inverseInertia * torque, LARGEST));
            changed(body.row);
        }
    }

    public Strides strides() {
        return strides;
    }

    public Search search() {
        refresh();
        return search;
    }

    public void draw(DebugView.Pen pen) {
        refresh();
        new DebugView(pen, tuning.metre).draw(block, entities, bodies, stored, joints);
    }

    public ShapeTable shapes() {
        return shapes;
    }

    /** The rows of the {@link ContactTable}, for saving and loading. */
    public Table contacts() {
        return stored.table;
    }
}
