package dev.kiln.world;

import dev.kiln.world.internal.block.BlockTable;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.contacts.ContactListener;
import org.jspecify.annotations.Nullable;

/** Holds a world's hooks, by the number of their kind, and calls them. */
final class Hooks implements ContactListener {
    final @Nullable UpdateHook[] update;
    final @Nullable ContactHook[] contact;
    final @Nullable PairHook[] contactEnd;
    final @Nullable PairHook[] trigger;
    final @Nullable PairHook[] triggerEnd;
    final @Nullable BreakHook[] broken;

    private final World world;
    private final Entities entities;
    private final Contact details = new Contact();
    // For each kind that is being updated: its number, its next row, its last, and the age of the next.
    private final int[] walked;
    private final int[] next;
    private final int[] ends;
    private final int[] ages;

    Hooks(World world, WorldState state) {
        this.world = world;
        entities = state.entities;
        int kinds = state.schema.kinds.size();
        update = new UpdateHook[kinds];
        contact = new ContactHook[kinds];
        contactEnd = new PairHook[kinds];
        trigger = new PairHook[kinds];
        triggerEnd = new PairHook[kinds];
        broken = new BreakHook[kinds];
        walked = new int[kinds];
        next = new int[kinds];
        ends = new int[kinds];
        ages = new int[kinds];
    }

    /** Updates the entities that exist now, oldest first. It merges the lists of the kinds with a hook, and walks no other. */
    void updateAll(float seconds) {
        int count = 0;
        for (int kind = 0; kind < update.length; kind++) {
            if (update[kind] != null && entities.ofKind(kind).count() > 0) {
                walked[count] = kind;
                next[count] = 0;
                ends[count] = entities.ofKind(kind).count();
                ages[count++] = entities.ageAt(entities.ofKind(kind).get(0, Entities.SLOT));
            }
        }
        while (count > 0) {
            int oldest = 0;
            for (int i = 1; i < count; i++) {
                oldest = ages[i] < ages[oldest] ? i : oldest;
            }
            if (ages[oldest] == Integer.MAX_VALUE) {
                return;
            }
            BlockTable list = entities.ofKind(walked[oldest]);
            int slot = list.get(next[oldest]++, Entities.SLOT);
            ages[oldest] = next[oldest] < ends[oldest]
                    ? entities.ageAt(list.get(next[oldest], Entities.SLOT))
                    : Integer.MAX_VALUE;
            UpdateHook hook = update[walked[oldest]];
            if (hook != null && entities.kindAt(slot) != Entities.ABSENT) {
                hook.update(world, entities.idAt(slot), seconds);
            }
        }
    }

    @Override
    public void broke(long joint) {
        BreakHook hook = entities.isAlive(joint) ? broken[entities.kindAt(Entities.slot(joint))] : null;
        if (hook != null) {
            hook.handle(world, joint);
        }
    }

    @Override
    public void touched(long first, long second, float x, float y, float normalX, float normalY, float speed) {
        details.set(x, y, -normalX, -normalY, speed);
        touch(first, second);
        details.set(x, y, normalX, normalY, speed);
        touch(second, first);
    }

    @Override
    public void parted(long first, long second) {
        call(contactEnd, first, second);
        call(contactEnd, second, first);
    }

    @Override
    public void entered(long first, long second) {
        call(trigger, first, second);
        call(trigger, second, first);
    }

    @Override
    public void left(long first, long second) {
        call(triggerEnd, first, second);
        call(triggerEnd, second, first);
    }

    private void touch(long entity, long other) {
        ContactHook hook = areAlive(entity, other) ? contact[entities.kindAt(Entities.slot(entity))] : null;
        if (hook != null) {
            hook.handle(world, entity, other, details);
        }
    }

    private void call(@Nullable PairHook[] hooks, long entity, long other) {
        PairHook hook = areAlive(entity, other) ? hooks[entities.kindAt(Entities.slot(entity))] : null;
        if (hook != null) {
            hook.handle(world, entity, other);
        }
    }

    private boolean areAlive(long entity, long other) {
        return entities.isAlive(entity) && entities.isAlive(other);
    }
}
