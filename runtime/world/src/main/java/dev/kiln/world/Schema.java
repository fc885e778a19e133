package dev.kiln.world;

import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.text.Identifiers;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The kinds of a world and their components, each with its number. */
final class Schema {
    final List<EntityKind> kinds;
    final List<Component> components;
    /** The fields that are places in the world. */
    final List<VectorField> positions = new ArrayList<>();

    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final int[][] startingComponents;
    private final int[][][] startingRows;

    Schema(List<EntityKind> kinds) {
        this.kinds = List.copyOf(kinds);
        Set<Component> used = new LinkedHashSet<>(List.of(Body.COMPONENT));
        kinds.forEach(kind -> used.addAll(kind.components()));
        components = List.copyOf(used);
        number(this.kinds, "kinds");
        number(components, "components");
        for (Component component : components) {
            for (Field field : component.fields()) {
                if (field instanceof VectorField vector && vector.position) {
                    positions.add(vector);
                }
            }
        }

        startingComponents = new int[kinds.size()][];
        startingRows = new int[kinds.size()][][];
        for (int i = 0; i < kinds.size(); i++) {
            EntityKind kind = kinds.get(i);
            List<Component> starting =
                    kind.components().stream().filter(kind::startsWith).collect(Collectors.toList());
            startingComponents[i] = starting.stream().mapToInt(this::numberOf).toArray();
            startingRows[i] = starting.stream().map(kind::row).toArray(int[][]::new);
        }
    }

    private void number(List<?> named, String what) {
        List<String> names = new ArrayList<>();
        for (Object each : named) {
            if (names.contains(Identifiers.plain(each.toString()))) {
                throw new IllegalArgumentException("two " + what + " are called " + each + "; rename one");
            }
            numbers.put(each, names.size());
            names.add(Identifiers.plain(each.toString()));
        }
    }

    /** The component's number, or {@link Entities#ABSENT} if no kind may have it. */
    int numberOf(Component component) {
        return component == Body.COMPONENT ? 0 : numbers.getOrDefault(component, Entities.ABSENT);
    }

    int require(Component component) {
        int number = numberOf(component);
        if (number == Entities.ABSENT) {
            throw new IllegalArgumentException("no kind of this world has the component " + component
                    + "; add it with with(...) or allowing(...)");
        }
        return number;
    }

    /** As {@code kinds.equals(others)}, which would allocate iterators. */
    boolean hasKinds(List<EntityKind> others) {
        boolean same = kinds.size() == others.size();
        for (int i = 0; same && i < kinds.size(); i++) {
            same = kinds.get(i) == others.get(i);
        }
        return same;
    }

    int numberOf(EntityKind kind) {
        Integer number = numbers.get(kind);
        if (number == null) {
            throw new IllegalArgumentException("this world was not made with the kind " + kind
                    + "; pass that very object to new World(...), since each with(...) gives another");
        }
        return number;
    }

    EntityKind kind(String name) {
        return Identifiers.find(name, kinds, EntityKind::name)
                .orElseThrow(() -> Identifiers.unknown("the world has no kind", name, kinds, EntityKind::name));
    }

    int[] startingComponents(int kind) {
        return startingComponents[kind];
    }

    int[][] startingRows(int kind) {
        return startingRows[kind];
    }
}
