package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Misuse;
import dev.kiln.core.gpu.MisuseException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The resources of one type. An id holds, from its high bits to its low ones, the device's tag, the generation of a
 * slot and the slot's index.
 */
final class HandlePool<T> {
    static final int TAG_BITS = 12;
    private static final int GENERATION_BITS = 30;
    private static final int INDEX_BITS = 22;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int GENERATION_MASK = (1 << GENERATION_BITS) - 1;

    private static final class Slot<T> {
        final int index;
        int generation = 1;

        @Nullable
        T value;

        Slot(int index) {
            this.index = index;
        }
    }

    private final String noun;
    private final long tag;
    private final List<Slot<T>> slots = new ArrayList<>();
    private final Deque<Slot<T>> free = new ArrayDeque<>();

    HandlePool(String noun, int tag) {
        this.noun = noun;
        this.tag = tag;
    }

    long add(T value) {
        Slot<T> slot = free.poll();
        if (slot == null) {
            if (slots.size() > INDEX_MASK) {
                throw new MisuseException(
                        Misuse.OVER_LIMIT, "more than " + INDEX_MASK + " " + noun + " handles are live");
            }
            slot = new Slot<>(slots.size());
            slots.add(slot);
        }
        slot.value = value;
        return tag << GENERATION_BITS + INDEX_BITS | (long) slot.generation << INDEX_BITS | slot.index;
    }

    T get(Handle handle) {
        T value = find(handle);
        if (value != null) {
            return value;
        }
        throw isOurs(handle.id())
                ? new MisuseException(Misuse.STALE_HANDLE, "this " + noun + " was destroyed")
                : new MisuseException(Misuse.FOREIGN_HANDLE, "this " + noun + " was not made by this device");
    }

    @Nullable
    T find(Handle handle) {
        long id = handle.id();
        if (!isOurs(id)) {
            return null;
        }
        Slot<T> slot = slots.get((int) id & INDEX_MASK);
        return slot.generation == (id >>> INDEX_BITS & GENERATION_MASK) ? slot.value : null;
    }

    T remove(Handle handle) {
        T value = get(handle);
        Slot<T> slot = slots.get((int) handle.id() & INDEX_MASK);
        slot.value = null;
        slot.generation = slot.generation + 1 & GENERATION_MASK;
        free.add(slot);
        return value;
    }

    int size() {
        return slots.size() - free.size();
    }

    /** Returns a new list of the live resources. */
    List<T> values() {
        List<T> values = new ArrayList<>();
        for (Slot<T> slot : slots) {
            if (slot.value != null) {
                values.add(slot.value);
            }
        }
        return values;
    }

    void replaceAll(UnaryOperator<T> change) {
        for (Slot<T> slot : slots) {
            if (slot.value != null) {
                slot.value = change.apply(slot.value);
            }
        }
    }

    private boolean isOurs(long id) {
        return id >>> GENERATION_BITS + INDEX_BITS == tag && (id & INDEX_MASK) < slots.size();
    }
}
