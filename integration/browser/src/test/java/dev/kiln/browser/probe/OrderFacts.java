package dev.kiln.browser.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The order in which hash maps and sets iterate. */
public final class OrderFacts extends Facts {
    private record Cell(int x, int y) {}

    private record Mixed(boolean on, char letter, long count, float part, double share, String text) {}

    private record Name(String text) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Name name && name.text.equals(text);
        }

        @Override
        public int hashCode() {
            return text.hashCode() + 1;
        }
    }

    @SuppressWarnings("serial")
    private static final class Cache extends LinkedHashMap<Object, Integer> {
        private final int limit;

        Cache(int limit) {
            super(16, 0.75f, true);
            this.limit = limit;
        }

        Cache(Map<?, Integer> original) {
            super(original);
            limit = original.size();
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, Integer> eldest) {
            return size() > limit;
        }
    }

    private OrderFacts() {}

    public static String report() {
        OrderFacts facts = new OrderFacts();
        facts.keys("texts", i -> "key" + i);
        facts.keys("ints", i -> i == 0 ? null : (int) mix(i));
        facts.keys("longs", Facts::mix);
        facts.keys("cells", i -> new Cell(i / 20, i % 20));
        facts.keys("lists", i -> List.of(i, "a"));
        facts.fact("records", () -> new Cell(3, 4).hashCode() + " " + new Name("a").hashCode());
        facts.fact("all components", () -> new Mixed(true, 'a', -1L, 0.5f, 0.1, null).hashCode());
        facts.longBuckets();
        facts.subclasses();
        return facts.lines.toString();
    }

    private void keys(String name, IntFunction<Object> key) {
        changes(name, key, HashMap::new);
        changes(name + " from no room", key, () -> new HashMap<>(0));
        changes(name + " with a load factor", key, () -> new HashMap<>(5, 0.9f));
        changes(name + " linked", key, LinkedHashMap::new);
        changes(name + " with a tiny load factor", key, () -> new HashMap<>(16, 0.05f));
        changes(name + " by last use", key, () -> new Cache(40));
        // At these sizes all releases of Java give a copy the same table.
        for (int size : new int[] {0, 1, 2, 5, 7, 9, 13, 20, 25, 100}) {
            copies(
                    name + " " + size,
                    IntStream.rangeClosed(1, size).mapToObj(key).toList());
        }
    }

    private void changes(String name, IntFunction<Object> keys, Supplier<Map<Object, Integer>> maps) {
        Map<Object, Integer> map = maps.get();
        digest(name, 600, i -> {
            Object key = keys.apply((int) Math.floorMod(mix(i), 300L));
            switch ((int) Math.floorMod(mix(-i), 11L)) {
                case 0 -> map.put(key, i);
                case 1 -> map.putIfAbsent(key, i);
                case 2 -> map.computeIfAbsent(key, absent -> i % 5 == 0 ? null : i);
                case 3 -> map.merge(key, i, Integer::sum);
                case 4 -> map.compute(key, (same, old) -> old == null ? i : null);
                case 5 -> map.remove(key);
                case 6 -> map.values().removeIf(value -> value % 97 == i % 97);
                case 7 -> map.entrySet().forEach(entry -> entry.setValue(entry.getValue() + 1));
                case 8 -> map.putAll(Map.of(keys.apply(1 + i % 50), i));
                case 9 -> {
                    if (i / 30 == 10) {
                        map.clear();
                    }
                }
                default -> map.computeIfPresent(key, (same, old) -> old + 1);
            }
            return map.toString().hashCode() + (map.containsKey(key) ? map.get(key) : 0);
        });
    }

    private void copies(String name, List<Object> keys) {
        HashMap<Object, Integer> map = new HashMap<>();
        keys.forEach(key -> map.put(key, map.size()));
        Map<Object, Integer> filled = new HashMap<>();
        filled.putAll(map);
        Map<Object, Integer> roomy = new HashMap<>(64);
        roomy.putAll(map);
        fact("copies of " + name, () -> List.of(map, new HashMap<>(map), map.clone(), filled, roomy));
        fact("clones of " + name, () -> {
            HashSet<?> set = (HashSet<?>) new LinkedHashSet<>(keys).clone();
            return List.of(new LinkedHashMap<>(map).clone(), new HashSet<>(keys).clone(), set, set.getClass());
        });
        fact("sets of " + name, () -> List.of(new HashSet<>(keys), keys.stream().collect(Collectors.toSet())));
        fact(
                "collected " + name,
                () -> List.of(
                        keys.stream().collect(Collectors.toMap(key -> key, key -> 1)),
                        keys.stream().collect(Collectors.toMap(key -> key, key -> 1, Integer::sum)),
                        keys.stream().collect(Collectors.groupingBy(key -> key, Collectors.counting()))));
    }

    @SuppressWarnings("serial")
    private void subclasses() {
        Map<Object, Integer> lengths = new HashMap<>() {
            @Override
            public Integer get(Object key) {
                return computeIfAbsent(key, absent -> absent.toString().length());
            }
        };
        fact("a get that computes", () -> lengths.get("one") + lengths.get("three") + " " + lengths);
        Cache cache = new Cache(lengths);
        fact("a copy drops nothing", () -> cache + " " + cache.clone());
        cache.putAll(Map.of("four", 4));
        fact("putAll drops the eldest", () -> cache);
    }

    /** Keys that share a bucket make a small table grow early. */
    private void longBuckets() {
        Map<Integer, Integer> put = new HashMap<>();
        Map<Integer, Integer> merged = new HashMap<>();
        for (int i = 0; i < 12; i++) {
            put.put(16 * i, i);
            merged.merge(16 * i, i, Integer::sum);
            fact("long bucket " + i, () -> new ArrayList<>(put.values()) + " " + merged.values());
        }
    }
}
