package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Entry;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Limits the size of the page, however large the pack is. Each type of preview has a fixed number of bytes for the
 * whole page. Small assets get what they need, and the large ones share the rest equally.
 */
final class PreviewBudget {
    private final Map<Sort, Integer> rooms = new EnumMap<>(Sort.class);

    private enum Sort {
        PAGES(12, true),
        TEXTURES(12, true),
        LEVELS(6, false),
        SHADERS(8, true),
        SOUNDS(2, false),
        TEXT(2, false);

        final long bytes;

        /** Whether the size of a payload predicts the size of its preview. */
        final boolean bySize;

        Sort(int mebibytes, boolean bySize) {
            this.bytes = (long) mebibytes << 20;
            this.bySize = bySize;
        }

        static Sort of(Entry entry) {
            return switch (entry.kind()) {
                case "texture" -> entry.name().contains("@page") ? PAGES : TEXTURES;
                case "level" -> LEVELS;
                case "shader" -> SHADERS;
                case "sound" -> SOUNDS;
                default -> TEXT;
            };
        }
    }

    PreviewBudget(Collection<Entry> entries) {
        entries.stream()
                .collect(Collectors.groupingBy(Sort::of))
                .forEach((sort, members) -> rooms.put(sort, share(sort, members)));
    }

    /** The bytes that an entry's preview may take. */
    int room(Entry entry) {
        return rooms.getOrDefault(Sort.of(entry), 0);
    }

    private static int share(Sort sort, List<Entry> members) {
        long[] needs = members.stream()
                .mapToLong(entry -> sort.bySize ? entry.size() : Long.MAX_VALUE)
                .sorted()
                .toArray();
        long left = sort.bytes;
        int served = 0;
        while (served < needs.length - 1 && needs[served] < left / (needs.length - served)) {
            left -= needs[served++];
        }
        return (int) (left / (needs.length - served));
    }
}
