package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.block.Block;
import java.util.Arrays;

/** The contacts of the current step: made from the broad phase's pairs and the last step's contacts, then stored. */
final class Contacts {
    /** A surface is ground, and a one-way platform holds, if its normal is within 60 degrees of up. */
    private static final float LEVEL = 0.5f;

    private final Block block;
    private final Bodies bodies;
    private final ContactTable stored;
    private final Tuning tuning;
    private final Manifold manifold = new Manifold();
    private Link[] links = {};
    private int count;

    Contacts(Block block, Bodies bodies, ContactTable stored, Tuning tuning) {
        this.block = block;
        this.bodies = bodies;
        this.stored = stored;
        this.tuning = tuning;
    }

    int count() {
        return count;
    }

    Link get(int index) {
        return links[index];
    }

    /** Wakes each sleeping body that an awake one is about to hit, and says whether there was any. */
    boolean wakeStruck(Pairs pairs) {
        boolean woke = false;
        for (int i = 0; i < pairs.count(); i++) {
            Proxy a = bodies.get(Pairs.first(pairs.get(i)));
            Proxy b = bodies.get(Pairs.second(pairs.get(i)));
            Proxy sleeper = a.asleep ? a : b;
            if (sleeper.asleep && sleeper.isDynamic() && !a.trigger && !b.trigger && blocks(a, b, false)) {
                bodies.wake(sleeper.row);
                woke = true;
            }
        }
        return woke;
    }

    /** Merges the pairs with the stored contacts, which are in the same order, and runs the narrow phase. */
    void update(Pairs pairs) {
        count = 0;
        int storedCount = stored.table.count();
        for (int pair = 0, old = 0; pair < pairs.count() || old < storedCount; ) {
            long pairKey = pair < pairs.count() ? pairs.get(pair) : Long.MAX_VALUE;
            long oldKey = old < storedCount ? stored.key(old) : Long.MAX_VALUE;
            Link link = spareLink(Math.min(pairKey, oldKey));
            if (oldKey <= pairKey) {
                link.load(block, stored.table.at(old++));
            }
            if (pairKey <= oldKey) {
                pair++;
                collide(link);
            } else if (link.a.asleep && link.b.asleep) {
                link.flags = link.oldFlags;
            }
            if (link.sensed || link.flags != 0 || link.oldFlags != 0) {
                count++;
            }
        }
    }

    private Link spareLink(long key) {
        Proxy a = bodies.get(Pairs.first(key));
        if (count == links.length) {
            links = Arrays.copyOf(links, count + count / 2 + 64);
            for (int i = count; i < links.length; i++) {
                links[i] = new Link(a);
            }
        }
        links[count].begin(a, bodies.get(Pairs.second(key)));
        return links[count];
    }

    private void collide(Link link) {
        Proxy a = link.a;
        Proxy b = link.b;
        if (a.trigger || b.trigger || !a.isDynamic() && !b.isDynamic()) {
            link.sensed = true;
            link.forgetImpulses();
        } else if (blocks(a, b, (link.oldFlags & SOLVED) != 0)) {
            link.prepare(manifold, 1 / tuning.seconds);
            link.flags = link.twoPoints ? SOLVED | TWO_POINTS : SOLVED;
            if ((link.oldFlags & TOUCHING) == 0) {
                link.locate(manifold);
                link.speed = link.approach();
            }
        }
    }

    private boolean blocks(Proxy a, Proxy b, boolean blockedBefore) {
        if (!manifold.collide(a, b, tuning)) {
            return false;
        }
        if (!a.oneWay && !b.oneWay) {
            return true;
        }
        float rising = (b.travelX - a.travelX) * manifold.normalX + (b.travelY - a.travelY) * manifold.normalY;
        boolean landing = manifold.smallestGap() >= -tuning.margin && rising <= 0;
        return isFromAbove(a, b) && (blockedBefore || landing);
    }

    /** Whether, by the manifold, each one-way platform among the two is met on its top. */
    private boolean isFromAbove(Proxy a, Proxy b) {
        float up = manifold.normalX * tuning.upX + manifold.normalY * tuning.upY;
        return a.oneWay == b.oneWay || (a.oneWay ? up : -up) > LEVEL;
    }

    /** Decides which solved contacts touch, and so which bodies stand on the ground. */
    void noteTouches() {
        for (int i = 0; i < count; i++) {
            Link link = links[i];
            if ((link.flags & SOLVED) == 0 || link.a.asleep && link.b.asleep) {
                continue;
            }
            float reach = (link.oldFlags & TOUCHING) != 0 ? tuning.skin : tuning.slop / 10;
            if (link.firstImpulse + link.secondImpulse > 0 || link.finalGap() <= reach) {
                link.flags |= TOUCHING;
                float up = link.normalX * tuning.upX + link.normalY * tuning.upY;
                Proxy upper = up > 0 ? link.b : link.a;
                upper.grounded |= upper.isDynamic() && Math.abs(up) > LEVEL;
            }
        }
    }

    /** Looks at triggers, and at what movers touch, now that everything has moved. */
    void sense() {
        for (int i = 0; i < count; i++) {
            Link link = links[i];
            if (!link.sensed) {
                continue;
            }
            Proxy a = link.a;
            Proxy b = link.b;
            if (a.trigger || b.trigger) {
                boolean wasInside = (link.oldFlags & INSIDE) != 0;
                link.flags = manifold.met(a, b, wasInside ? tuning.slop : tuning.slop / 10, !wasInside) ? INSIDE : 0;
            } else if (moverTouches(a, b)) {
                link.flags = TOUCHING;
                link.normalX = manifold.normalX;
                link.normalY = manifold.normalY;
                link.locate(manifold);
                link.speed = Math.max(
                        a.intendedSpeed(link.normalX, link.normalY) - b.intendedSpeed(link.normalX, link.normalY), 0);
            }
        }
    }

    /** A mover touches a one-way platform only by standing on it. */
    private boolean moverTouches(Proxy a, Proxy b) {
        return manifold.met(a, b, tuning.slop, false)
                && (a.oneWay == b.oneWay || isFromAbove(a, b) && (a.oneWay ? b : a).grounded);
    }

    void store() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            kept += links[i].flags != 0 ? 1 : 0;
        }
        stored.table.resize(kept);
        for (int i = 0, at = stored.table.at(0); i < count; i++) {
            Link link = links[i];
            if (link.flags != 0) {
                link.store(block, at);
                at += STRIDE;
            }
            if ((link.flags & ~link.oldFlags & TOUCHING) != 0) {
                link.pointX += link.a.x;
                link.pointY += link.a.y;
            }
        }
    }

    /** Tells the listener of each change. Rows stay where they are meanwhile, whatever it destroys or spawns. */
    void report(ContactListener listener) {
        for (int i = 0; i < count; i++) {
            Link link = links[i];
            int changed = (link.flags ^ link.oldFlags) & (TOUCHING | INSIDE);
            if (changed == 0 || !link.a.alive || !link.b.alive) {
                continue;
            }
            long first = bodies.entity(link.a.row);
            long second = bodies.entity(link.b.row);
            if ((changed & link.oldFlags & TOUCHING) != 0) {
                listener.parted(first, second);
            }
            if ((changed & link.oldFlags & INSIDE) != 0) {
                listener.left(first, second);
            }
            if ((changed & link.flags & TOUCHING) != 0) {
                listener.touched(first, second, link.pointX, link.pointY, link.normalX, link.normalY, link.speed);
            }
            if ((changed & link.flags & INSIDE) != 0) {
                listener.entered(first, second);
            }
        }
    }
}
