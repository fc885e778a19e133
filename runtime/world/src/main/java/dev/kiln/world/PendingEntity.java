package dev.kiln.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** An entity that a file describes, held outside the world until all of the file has proved good. */
final class PendingEntity {
    final EntityKind kind;
    Shape shape;

    private final Map<Component, int[]> changed = new HashMap<>(4);
    private final Set<Component> leftOut = new HashSet<>(0);

    PendingEntity(EntityKind kind) {
        this.kind = kind;
        shape = kind.shape;
    }

    /** The values of a component, to be changed. Asking gives the entity that component. */
    int[] row(Component component) {
        return changed.computeIfAbsent(component, each -> kind.row(each).clone());
    }

    void leaveOut(Component component) {
        leftOut.add(component);
    }

    boolean has(Component component) {
        return changed.containsKey(component) || kind.startsWith(component) && !leftOut.contains(component);
    }

    /** Gives the components to an entity that has none. */
    void fill(WorldState state, long entity) {
        for (Component component : kind.components()) {
            if (has(component)) {
                state.add(entity, component, changed.getOrDefault(component, kind.row(component)), shape);
            }
        }
    }
}
