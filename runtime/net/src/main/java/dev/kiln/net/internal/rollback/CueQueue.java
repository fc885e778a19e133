package dev.kiln.net.internal.rollback;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fires each cue once. A rollback marks the cues of its steps as undone, and a step that emits the same cue for the
 * same entity at about the same time revives the undone one, which does not fire again.
 */
public final class CueQueue {
    /** A corrected input moves what follows from it by a few steps. */
    private static final int NEAR_STEPS = 8;
    /** A sound that is older than this, as when catching up, would only confuse. */
    private static final int STALE_STEPS = 60;

    /** Past this many, predicted cues are left out. A confirmed one always fires, since a game acts on it. */
    private static final int MOST = 2048;

    private final Map<Object, Handler> handlers = new IdentityHashMap<>();
    /** The first {@link #count} are in use, and the rest are spare. */
    private final List<Event> events = new ArrayList<>();

    private int count;
    /** The steps before this have had their cues. They can come again, after a state from the server. */
    private int settled;

    /** Takes the entity and the place that a cue was emitted with. */
    public interface Handler {
        void fire(long entity, float x, float y);
    }

    private static final class Event {
        Object cue;
        boolean waits;
        long entity;
        float x;
        float y;
        int step;
        boolean undone;
        boolean fired;

        Event(Object cue) {
            this.cue = cue;
        }
    }

    public void on(Object cue, Handler handler) {
        handlers.put(cue, handler);
    }

    /** Cues are told apart by identity. One that waits fires only once its step is confirmed. */
    public void emit(Object cue, boolean waits, long entity, float x, float y, int step) {
        if (step < settled || !handlers.containsKey(cue)) {
            return;
        }
        Event event = nearestUndone(cue, entity, step);
        if (event == null) {
            if (count >= MOST && !waits) {
                return;
            }
            if (count == events.size()) {
                events.add(new Event(cue));
            }
            event = events.get(count++);
            event.cue = cue;
            event.waits = waits;
            event.entity = entity;
            event.fired = false;
        }
        event.x = x;
        event.y = y;
        event.step = step;
        event.undone = false;
    }

    private @Nullable Event nearestUndone(Object cue, long entity, int step) {
        Event nearest = null;
        int least = NEAR_STEPS + 1;
        for (int i = 0; i < count; i++) {
            Event event = events.get(i);
            if (event.undone && event.cue == cue && event.entity == entity && Math.abs(event.step - step) < least) {
                nearest = event;
                least = Math.abs(event.step - step);
            }
        }
        return nearest;
    }

    void undoFrom(int step) {
        for (int i = 0; i < count; i++) {
            events.get(i).undone |= events.get(i).step >= step;
        }
    }

    /** Fires what is due, given how many steps have run and how many are confirmed, and forgets what cannot come again. */
    public void fire(int steps, int confirmed) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Event event = events.get(i);
            if (!event.undone && !event.fired && (!event.waits || event.step < confirmed)) {
                event.fired = true;
                Handler handler = handlers.get(event.cue);
                if (handler != null && (event.waits || steps - event.step <= STALE_STEPS)) {
                    handler.fire(event.entity, event.x, event.y);
                }
            }
            if (event.step + NEAR_STEPS >= confirmed) {
                events.set(i, events.set(kept++, event));
            }
        }
        count = kept;
        settled = Math.max(settled, confirmed);
    }
}
