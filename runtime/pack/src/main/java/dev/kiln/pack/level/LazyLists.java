package dev.kiln.pack.level;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Makes lists of views that are created on demand from their index. */
final class LazyLists {
    private LazyLists() {}

    /** A list whose items are made when they are asked for. */
    static <T> List<T> list(int size, IntFunction<T> view) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return view.apply(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
