package dev.kiln.world.internal.solver;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the impacts of a substep one after another, each at its own moment and from the velocities that the earlier
 * ones left. So a blow runs down a row of balls, and a bounce of 1 keeps the energy exactly.
 *
 * <p>One impact is all the points that strike at that moment and are joined by bodies, with the resting contacts behind
 * them. Newton's law holds at each: the speed u becomes -bounce * u. The impulses p do the work W = sum of p (u + u') / 2,
 * which is zero for a bounce of 1. Friction, or bounces that differ, can make it positive, and then they are scaled down
 * until it is zero.
 */
final class Bounces {
    /** One impact reaches no further into a heap than this. The passes that follow do the rest. */
    private static final int MOST_ROWS = 48;
    /** Impacts in one substep for each contact that can bounce. Any more are left to stop dead. */
    private static final int MOST_IMPACTS = 32;

    private static final float NEVER = Float.POSITIVE_INFINITY;

    private final StepSettings settings;
    private final DirectSolver direct;
    private final RowPool rows = new RowPool();
    private final List<ContactConstraint> queue = new ArrayList<>();
    private final List<SolverBody> bodies = new ArrayList<>();

    Bounces(StepSettings settings, DirectSolver direct) {
        this.settings = settings;
        this.direct = direct;
    }

    /** Runs once gravity has been applied for the substep. The constraints must be linked. */
    void resolve(List<ContactConstraint> bouncy) {
        queue.clear();
        for (int i = 0; i < bouncy.size(); i++) {
            bouncy.get(i).queued = false;
        }
        for (int i = 0; i < bouncy.size(); i++) {
            offer(bouncy.get(i));
        }
        for (int i = 0; i < queue.size() && i < MOST_IMPACTS * bouncy.size(); i++) {
            ContactConstraint contact = queue.get(i);
            contact.queued = false;
            if (impactTime(contact) <= settings.substep) {
                strike(earliestOf(contact.b, earliestOf(contact.a, contact)));
                offer(contact);
            }
        }
    }

    private void offer(ContactConstraint contact) {
        if (!contact.queued && impactTime(contact) <= settings.substep) {
            contact.queued = true;
            queue.add(contact);
        }
    }

    /** The seconds into the substep at which it strikes hard enough to bounce. */
    private float impactTime(ContactConstraint contact) {
        return contact.twoPoints
                ? min(impactTime(contact, false), impactTime(contact, true))
                : impactTime(contact, false);
    }

    private float impactTime(ContactConstraint contact, boolean second) {
        float speed = contact.speed(second);
        return bounces(contact, speed) ? max(contact.gap(second), 0) / -speed : NEVER;
    }

    /** Bodies that are pressed together need a harder blow, or a steady push would make them chatter. */
    private boolean bounces(ContactConstraint contact, float speed) {
        return contact.bounce > 0 && -speed > max(settings.bounceSpeed, contact.isLoaded() ? settings.metre : 0);
    }

    private ContactConstraint earliestOf(SolverBody body, ContactConstraint known) {
        ContactConstraint earliest = known;
        for (Constraint each = first(body); each != null; each = each.nextOf(body)) {
            if (each instanceof ContactConstraint contact && impactTime(contact) < impactTime(earliest)) {
                earliest = contact;
            }
        }
        return earliest;
    }

    private static @Nullable Constraint first(SolverBody body) {
        return body.isDynamic() ? body.constraints : null;
    }

    private void strike(ContactConstraint seed) {
        float time = impactTime(seed);
        if (!isReal(seed, time)) {
            return;
        }
        rows.clear();
        bodies.clear();
        take(seed, time);
        for (int i = 0; i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            for (Constraint each = first(body); each != null && rows.all.size() < MOST_ROWS; each = each.nextOf(body)) {
                if (!each.taken && each instanceof ContactConstraint contact) {
                    take(contact, time);
                }
            }
        }

        // A substep's velocity is the true one of its middle.
        fall(time - settings.substep / 2);
        solve();
        fall(settings.substep / 2 - time);

        for (int i = 0; i < bodies.size(); i++) {
            // It will go at the new velocity for the whole substep, so it starts from where that leads back to.
            SolverBody body = bodies.get(i);
            body.limitSpeed(settings);
            body.travelX -= (body.velocityX - body.freeX) * time;
            body.travelY -= (body.velocityY - body.freeY) * time;
            body.turn -= (body.spin - body.freeSpin) * time;
        }
        for (int i = 0; i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            for (Constraint each = first(body); each != null; each = each.nextOf(body)) {
                each.taken = false;
                if (each instanceof ContactConstraint contact) {
                    offer(contact);
                }
            }
        }
    }

    /** A contact that lay ahead is a plane, and a body that was turned aside since may meet it beside the shape. */
    private boolean isReal(ContactConstraint contact, float time) {
        if (min(contact.firstGap, contact.twoPoints ? contact.secondGap : NEVER) <= settings.margin
                || contact.isReal(time)) {
            return true;
        }
        contact.firstGap += settings.topSpeed * settings.seconds;
        contact.secondGap += settings.topSpeed * settings.seconds;
        contact.bounce = 0;
        return false;
    }

    /** Adds the points of a contact that are closed at the moment, unless they are free to bounce later by themselves. */
    private void take(ContactConstraint contact, float time) {
        Row first = null;
        Row last = null;
        for (int point = 0; point < (contact.twoPoints ? 2 : 1); point++) {
            float speed = contact.speed(point == 1);
            boolean closed = contact.gap(point == 1) + speed * time <= settings.touch;
            boolean strikes = bounces(contact, speed);
            if (closed && (strikes || contact.bounce == 0 || contact.isLoaded())) {
                last = contact.addPoint(rows, point == 1, 0, strikes ? contact.bounce : 0);
                first = first == null ? last : first;
            }
        }
        if (first != null) {
            contact.taken = true;
            if (contact.friction > 0) {
                contact.addFriction(rows, 0, first).secondLoad = last == first ? null : last;
            }
            enlist(contact.a);
            enlist(contact.b);
        }
    }

    private void enlist(SolverBody body) {
        if (body.isDynamic() && !bodies.contains(body)) {
            bodies.add(body);
            body.freeX = body.velocityX;
            body.freeY = body.velocityY;
            body.freeSpin = body.spin;
        }
    }

    private void fall(float seconds) {
        for (int i = 0; i < bodies.size(); i++) {
            SolverBody body = bodies.get(i);
            body.velocityX += settings.gravityX * body.gravityScale * seconds;
            body.velocityY += settings.gravityY * body.gravityScale * seconds;
        }
    }

    /** Each row comes with its bounce in place of a bias. */
    private void solve() {
        float largestBounce = 0;
        float fastest = 0;
        for (int i = 0; i < rows.all.size(); i++) {
            Row row = rows.all.get(i);
            row.before = row.speed();
            largestBounce = max(largestBounce, row.bias);
            fastest = max(fastest, -row.before);
            row.bias *= min(row.before, 0);
        }
        rows.relax();
        direct.solve(rows.all, 1e-5f * fastest);
        rows.relax();

        // For a share s of the impulses, W = s * linear + s^2 * square / 2.
        double linear = 0;
        double square = 0;
        for (int i = 0; i < rows.all.size(); i++) {
            Row row = rows.all.get(i);
            linear += (double) row.impulse * row.before;
            square += (double) row.impulse * (row.speed() - row.before);
            if (row.impulse > 0 && row.bias < 0 && row.of instanceof ContactConstraint contact) {
                contact.pushed = true;
                contact.bounced = true;
            }
        }
        if (largestBounce <= 1 && linear + square / 2 > 0 && square > 0) {
            float excess = (float) (1 - Math.max(-2 * linear / square, 0));
            for (int i = 0; i < rows.all.size(); i++) {
                rows.all.get(i).push(-excess * rows.all.get(i).impulse);
            }
        }
    }
}
