package dev.kiln.world.internal.contacts;

import static dev.kiln.world.internal.layout.BodyLayout.MOVER;
import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.bodies.PairLists;
import dev.kiln.world.internal.geometry.Manifold;
import java.util.ArrayList;
import java.util.List;

/** What began and ended in a step. It is kept until the step is over, since a listener may destroy anything. */
public final class ContactEvents {
    private enum Type {
        PARTED,
        LEFT,
        TOUCHED,
        ENTERED,
        BROKE
    }

    private static final class Event {
        Type type = Type.BROKE;
        long first;
        long second;
        float x;
        float y;
        float normalX;
        float normalY;
        float speed;
    }

    private final Bodies bodies;
    private final NarrowPhase contacts;
    private final Manifold manifold = new Manifold();
    private final List<Event> events = new ArrayList<>();
    private int count;

    public ContactEvents(Bodies bodies, NarrowPhase contacts) {
        this.bodies = bodies;
        this.contacts = contacts;
    }

    public void broke(long joint) {
        add(Type.BROKE, joint, joint);
    }

    /** Notes each change, before the pairs are stored. */
    public void collect(List<Pair> flagged) {
        for (int i = 0; i < flagged.size(); i++) {
            Pair pair = flagged.get(i);
            int changed = (pair.flags ^ pair.stored) & (TOUCHING | INSIDE);
            if (changed != 0) {
                note(pair, pair.first.parts + pair.second.parts == 2 ? changed : ofWholeBodies(pair, changed));
            }
        }
    }

    /** Bodies meet when the first of their parts do, and part with the last. Only one of their pairs reports it. */
    private static int ofWholeBodies(Pair pair, int changed) {
        BodyProxy body = pair.first;
        int place = PairLists.search(body, pair.second, pair.a, pair.b);
        int others = 0;
        for (int i = place - 1; i >= 0 && body.pairs[i].second == pair.second; i--) {
            others |= body.pairs[i].flags | body.pairs[i].stored;
        }
        for (int i = place + 1; i < body.pairCount && body.pairs[i].second == pair.second; i++) {
            others |= body.pairs[i].stored & pair.flags | body.pairs[i].flags & pair.stored;
        }
        return changed & ~others;
    }

    private void note(Pair pair, int changed) {
        long first = bodies.entity(pair.first);
        long second = bodies.entity(pair.second);
        if ((changed & pair.stored & TOUCHING) != 0) {
            add(Type.PARTED, first, second);
        }
        if ((changed & pair.stored & INSIDE) != 0) {
            add(Type.LEFT, first, second);
        }
        if ((changed & pair.flags & TOUCHING) != 0) {
            describe(pair, add(Type.TOUCHED, first, second));
        }
        if ((changed & pair.flags & INSIDE) != 0) {
            add(Type.ENTERED, first, second);
        }
    }

    private void describe(Pair pair, Event event) {
        if (pair.first.motion != MOVER && pair.second.motion != MOVER) {
            PairConstraint touch = contacts.constraintOf(pair);
            event.x = touch.pointX;
            event.y = touch.pointY;
            event.normalX = touch.normalX;
            event.normalY = touch.normalY;
            event.speed = touch.speed;
            return;
        }
        manifold.measure(pair.a, pair.b);
        manifold.build(0, 0, 0);
        event.x = pair.first.x + manifold.pointX();
        event.y = pair.first.y + manifold.pointY();
        event.normalX = manifold.normalX;
        event.normalY = manifold.normalY;
        event.speed = Math.max(intendedSpeed(pair.first) - intendedSpeed(pair.second), 0);
    }

    /** Along the manifold's normal, before anything blocked a mover. */
    private float intendedSpeed(BodyProxy body) {
        return body.motion == MOVER && body.inStep && body.moverState != null
                ? body.moverState.wantedX * manifold.normalX + body.moverState.wantedY * manifold.normalY
                : body.velocityX * manifold.normalX + body.velocityY * manifold.normalY;
    }

    private Event add(Type type, long first, long second) {
        if (count == events.size()) {
            events.add(new Event());
        }
        Event event = events.get(count++);
        event.type = type;
        event.first = first;
        event.second = second;
        return event;
    }

    public void report(ContactListener listener) {
        int end = count;
        count = 0;
        for (int i = 0; i < end; i++) {
            Event it = events.get(i);
            switch (it.type) {
                case PARTED -> listener.parted(it.first, it.second);
                case LEFT -> listener.left(it.first, it.second);
                case TOUCHED -> listener.touched(it.first, it.second, it.x, it.y, it.normalX, it.normalY, it.speed);
                case ENTERED -> listener.entered(it.first, it.second);
                case BROKE -> listener.broke(it.first);
            }
        }
    }
}
