package dev.kiln.pack.internal.portable;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** What {@code Stream.toList} does, which Android has only from API 34. */
public final class PortableCollectors {
    private PortableCollectors() {}

    /** Collects into an unmodifiable list. */
    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), Collections::unmodifiableList);
    }
}
