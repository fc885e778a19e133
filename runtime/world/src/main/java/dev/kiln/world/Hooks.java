package dev.kiln.world;

import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.block.Table;
import dev.kiln.world.internal.physics.ContactListener;
import org.jspecify.annotations.Nullable;

/** A world's hooks, by the number of their kind, and the calling of them. */
final class Hooks implements ContactListener {
    final @Nullable UpdateHook[] update;
    final @Nullable ContactHook[] contact;
    final @Nullable PairHook[] contactEnd;
    final @Nullable PairHook[] trigger;
    final @Nullable PairHook[] triggerEnd;

    private final World world;
    private final Entities entities;
    private final Contact details = new Contact();

    Hooks(World world, State state) {
        this.world = world;
        entities = state.entities;
        int kinds = state.schema.kinds.size();
        update = new UpdateHook[kinds];
        contact = new ContactHook[kinds];
        contactEnd = new PairHook[kinds];
        trigger = new PairHook[kinds];
        triggerEnd = new PairHook[kinds];
    }

    /** Updates the entities that exist now, oldest first. */
    void updateAll(float seconds) {
        Table all = entities.all();
        for (int row = 0, end = all.count(); row < end; row++) {
            int slot = all.get(row, Entities.SLOT);
            int kind = entities.kindAt(slot);
            UpdateHook hook = kind == Entities.ABSENT ? null : update[kind];
            if (hook != null) {
                hook.update(world, entities.idAt(slot), seconds);
            }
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
