package dev.kiln.pipeline.engine.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A hash table by asset name that ignores letter case. It uses open addressing, since the nodes and folded keys of a
 * {@code HashMap} would take ten times the memory in a large bake.
 */
public final class NameTable<T> {
    /** Fibonacci hashing spreads out names that differ only by a counter. */
    private static final int SPREAD = 0x9E3779B9;

    private final List<T> elements;
    private final Function<T, String> nameOf;
    private final int[] hashes;

    /** Each holds a position in {@link #elements} plus one, or 0. */
    private final int[] slots;

    /** @param nameOf gives a name that is in Unicode NFC */
    public NameTable(int capacity, Function<T, String> nameOf) {
        this.elements = new ArrayList<>(capacity);
        this.nameOf = nameOf;
        this.hashes = new int[capacity];
        this.slots = new int[Integer.highestOneBit(capacity + 1) * 4];
    }

    /** Adds an element, unless there is one of its name, which is then returned. */
    public @Nullable T add(T element) {
        String folded = nameOf.apply(element).toLowerCase(Locale.ROOT);
        int slot = slotOf(folded);
        if (slots[slot] != 0) {
            return elements.get(slots[slot] - 1);
        }
        hashes[elements.size()] = folded.hashCode();
        elements.add(element);
        slots[slot] = elements.size();
        return null;
    }

    public @Nullable T find(String name) {
        int found = slots[slotOf(AssetNames.folded(name))];
        return found == 0 ? null : elements.get(found - 1);
    }

    /** In the order in which they were added. */
    public List<T> elements() {
        return elements;
    }

    private int slotOf(String folded) {
        int hash = folded.hashCode();
        int slot = hash * SPREAD >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[slot] != 0 && !(hashes[slots[slot] - 1] == hash && folded.equals(foldedAt(slot)))) {
            slot = slot + 1 & slots.length - 1;
        }
        return slot;
    }

    private String foldedAt(int slot) {
        return nameOf.apply(elements.get(slots[slot] - 1)).toLowerCase(Locale.ROOT);
    }
}
