package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.block.Table;

/** Sleep. Dynamic bodies that are joined by contacts form an island, which falls asleep and wakes as one. */
final class Islands {
    private static final float SECONDS_TO_SLEEP = 0.5f;

    private final Bodies bodies;
    private final Table contacts;
    private final Tuning tuning;
    private int[] parents = {};
    private boolean[] restless = {};

    Islands(Bodies bodies, Table contacts, Tuning tuning) {
        this.bodies = bodies;
        this.contacts = contacts;
        this.tuning = tuning;
    }

    /** Wakes every island that is in contact with something awake. */
    void spreadWaking() {
        boolean woke = false;
        for (int contact = 0; contact < contacts.count(); contact++) {
            Proxy a = bodies.get(contacts.get(contact, FIRST_ROW));
            Proxy b = bodies.get(contacts.get(contact, SECOND_ROW));
            Proxy sleeper = a.asleep ? a : b;
            if (a.asleep != b.asleep && sleeper.isDynamic() && isSolved(contact)) {
                bodies.wake(sleeper.row);
                woke = true;
            }
        }
        if (woke) {
            findRestless();
            for (int row = 0; row < bodies.count(); row++) {
                if (bodies.get(row).asleep && restless[root(row)]) {
                    bodies.wake(row);
                }
            }
        }
    }

    /** Puts to sleep the islands that have all been still for long enough, and other bodies that do not move. */
    void fallAsleep() {
        boolean drowsy = false;
        for (int row = 0; row < bodies.count(); row++) {
            Proxy body = bodies.get(row);
            if (body.asleep || body.motion == BodyLayout.MOVER) {
                continue;
            }
            if (body.isDynamic()) {
                body.rest = tuning.sleeping && isStill(body) ? Math.min(body.rest + tuning.seconds, 1) : 0;
                drowsy |= body.rest >= SECONDS_TO_SLEEP;
            } else {
                body.asleep = body.velocityX == 0 && body.velocityY == 0 && body.spin == 0;
            }
        }
        if (drowsy) {
            findRestless();
            for (int row = 0; row < bodies.count(); row++) {
                Proxy body = bodies.get(row);
                body.asleep |= body.isDynamic() && !restless[root(row)];
            }
        }
    }

    /** By its travel, so that a body that is still being pushed out of another stays awake. */
    private boolean isStill(Proxy body) {
        float rim = Math.abs(body.turn) * Arithmetic.max(body.halfWidth, body.halfHeight);
        return Arithmetic.length(body.travelX, body.travelY) + rim < tuning.sleepSpeed * tuning.seconds;
    }

    /** Joins the islands, and marks the root of each that has a body not ready to sleep or touches a moving one. */
    private void findRestless() {
        int count = bodies.count();
        if (parents.length < count) {
            parents = new int[2 * count];
            restless = new boolean[2 * count];
        }
        for (int row = 0; row < count; row++) {
            Proxy body = bodies.get(row);
            parents[row] = row;
            restless[row] = !body.asleep && body.rest < SECONDS_TO_SLEEP;
        }
        for (int contact = 0; contact < contacts.count(); contact++) {
            if (isSolved(contact)) {
                join(bodies.get(contacts.get(contact, FIRST_ROW)), bodies.get(contacts.get(contact, SECOND_ROW)));
            }
        }
    }

    private void join(Proxy a, Proxy b) {
        if (a.isDynamic() && b.isDynamic()) {
            int first = root(a.row);
            int second = root(b.row);
            parents[second] = first;
            restless[first] |= restless[second];
        } else if (a.isDynamic() || b.isDynamic()) {
            restless[root(a.isDynamic() ? a.row : b.row)] |= !(a.isDynamic() ? b : a).asleep;
        }
    }

    private int root(int row) {
        int root = row;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    private boolean isSolved(int contact) {
        return (contacts.get(contact, FLAGS) & SOLVED) != 0;
    }
}
