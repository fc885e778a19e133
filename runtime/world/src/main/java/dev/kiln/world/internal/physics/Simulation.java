package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.BodyLayout.*;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;

/** The physics of one block. Whoever changes a body's row, or the whole block, must say so here. */
public final class Simulation {
    /** How many tables it declares in the block. */
    public static final int TABLES = 1;

    private final Block block;
    private final Tuning tuning = new Tuning();
    private final Pairs pairs = new Pairs();
    private final Strides strides = new Strides();
    private final Solver solver = new Solver(tuning);
    private final Bodies bodies;
    private final ContactTable stored;
    private final Sweep sweep;
    private final Index index;
    private final Contacts contacts;
    private final Islands islands;
    private final Movers movers;
    private final Search search;

    public Simulation(Block block, Entities entities) {
        this.block = block;
        bodies = new Bodies(block, entities);
        stored = new ContactTable(block);
        sweep = new Sweep(bodies);
        index = new Index(bodies, sweep);
        contacts = new Contacts(block, bodies, stored, tuning);
        islands = new Islands(bodies, stored.table, tuning);
        movers = new Movers(index, tuning);
        search = new Search(bodies, index, stored.table);
    }

    /** Advances the bodies, of which none may be dead, then reports what met and parted. */
    public void step(float seconds, ContactListener listener) {
        tuning.read(block, seconds);
        strides.clear();
        bodies.loadRest();
        sweep.adoptBodies();
        if (!isAnyAwake()) {
            return;
        }
        try {
            findContacts();
            solve();
            contacts.store();
        } catch (IllegalStateException full) {
            replaced();
            throw full;
        }
        islands.fallAsleep();
        storeBodies();
        contacts.report(listener);
    }

    private boolean isAnyAwake() {
        for (int row = 0; row < bodies.count(); row++) {
            if (!bodies.get(row).asleep) {
                return true;
            }
        }
        return false;
    }

    /** Goes round again if a sleeping body is struck, since its island then takes part in this step. */
    private void findContacts() {
        do {
            islands.spreadWaking();
            launchBodies();
            sweep.findPairs(tuning.margin, pairs);
        } while (contacts.wakeStruck(pairs));
        index.forget();
        contacts.update(pairs);
    }

    private void launchBodies() {
        for (int row = 0; row < bodies.count(); row++) {
            Proxy body = bodies.get(row);
            if (!body.asleep && !body.launched) {
                body.launch(block, bodies.table.at(row), tuning);
                body.grounded &= body.motion == MOVER;
                if (body.motion == MOVER) {
                    body.holdStill();
                }
            }
        }
    }

    private void solve() {
        solver.gather(contacts);
        solver.solveVelocities();
        for (int row = 0; row < bodies.count(); row++) {
            if (bodies.get(row).launched) {
                bodies.get(row).aim(tuning);
            }
        }
        solver.solvePositions();
        contacts.noteTouches();
        solver.bounce();
        if (arrive()) {
            moveMovers();
        }
        contacts.sense();
    }

    /** Moves all bodies but the movers, and says whether there are any of those. */
    private boolean arrive() {
        boolean anyMover = false;
        for (int row = 0; row < bodies.count(); row++) {
            Proxy body = bodies.get(row);
            if (body.motion == MOVER) {
                anyMover = true;
            } else if (body.launched) {
                body.limitSpeed(tuning);
                body.arrive();
            }
        }
        return anyMover;
    }

    private void moveMovers() {
        for (int row = 0; row < bodies.count(); row++) {
            Proxy body = bodies.get(row);
            if (body.motion == MOVER && body.launched) {
                body.resume();
                movers.move(body);
            }
        }
    }

    private void storeBodies() {
        for (int row = 0; row < bodies.count(); row++) {
            Proxy body = bodies.get(row);
            if (body.launched) {
                int at = bodies.table.at(row);
                strides.put(
                        bodies.entity(row),
                        body.x - block.getFloat(at + X),
                        body.y - block.getFloat(at + Y),
                        body.turn);
                body.store(block, at);
            }
        }
    }

    /** A body's row was changed, or died. */
    public void changed(int row) {
        bodies.wake(row);
        if (row < bodies.count()) {
            index.moved(bodies.get(row));
        }
    }

    /** The whole block was changed. */
    public void replaced() {
        bodies.forgetFrom(0);
        index.forget();
    }

    /** Dead rows are about to be reclaimed. */
    public void beforeReclaim() {
        stored.dropDead(bodies);
        index.forget();
    }

    public void wakeAll() {
        for (int row = 0; row < bodies.table.count(); row++) {
            if (bodies.table.get(row, MOTION) == DYNAMIC) {
                bodies.wake(row);
            }
        }
    }

    /** Changes a dynamic body's or a mover's momentum and angular momentum. */
    public void push(int row, float impulseX, float impulseY, float torque) {
        bodies.loadRest();
        Proxy body = bodies.get(row);
        int at = bodies.table.at(row);
        float inverseMass = body.motion == MOVER ? 1 / block.getFloat(at + MASS) : body.inverseMass;
        if (inverseMass > 0 && (impulseX != 0 || impulseY != 0 || torque != 0)) {
            block.putFloat(at + VELOCITY_X, clamp(body.velocityX + inverseMass * impulseX, LARGEST));
            block.putFloat(at + VELOCITY_Y, clamp(body.velocityY + inverseMass * impulseY, LARGEST));
            block.putFloat(at + SPIN, clamp(body.spin + body.inverseInertia * torque, LARGEST));
            changed(row);
        }
    }

    public Strides strides() {
        return strides;
    }

    public Search search() {
        return search;
    }

    /** The rows of the {@link ContactTable}, for saving and loading. */
    public Table contacts() {
        return stored.table;
    }
}
