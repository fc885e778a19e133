package dev.kiln.world.internal.bodies;

import java.util.Comparator;
import java.util.List;

/** Shell's sort, since {@code List.sort} allocates. A list that is in order costs one pass. */
final class ShellSort {
    private ShellSort() {}

    static <T> void sort(List<T> list, Comparator<T> order) {
        int sorted = 1;
        while (sorted < list.size() && order.compare(list.get(sorted - 1), list.get(sorted)) <= 0) {
            sorted++;
        }
        for (int gap = sorted < list.size() ? list.size() : 1; gap > 1; ) {
            gap = gap < 5 ? 1 : gap * 5 / 11;
            for (int i = gap; i < list.size(); i++) {
                T item = list.get(i);
                int at = i;
                for (; at >= gap && order.compare(list.get(at - gap), item) > 0; at -= gap) {
                    list.set(at, list.get(at - gap));
                }
                list.set(at, item);
            }
        }
    }
}
