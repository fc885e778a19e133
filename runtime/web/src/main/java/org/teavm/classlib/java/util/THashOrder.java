package org.teavm.classlib.java.util;

import dev.kiln.web.patch.Overrides;
import dev.kiln.web.patch.Replaces;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.classlib.java.util.THashMap.HashEntry;

/**
 * Makes a {@code HashMap} and a {@code HashSet} iterate in the order of Java 17. Java promises no order, but a game may
 * depend on it without its author knowing. The order follows from the size of the table, the bucket of each key, and the
 * end of the bucket at which a key is added. A JVM also turns a long bucket into a tree, which this does not.
 */
public final class THashOrder {
    private static final String MAP = "java.util.HashMap";
    private static final String LINKED_MAP = "java.util.LinkedHashMap";
    private static final String BOTH_MAPS = "java\\.util\\.(Linked)?HashMap";
    private static final int USUAL_BUCKETS = 16;

    /** A table with fewer buckets than {@link #LARGE_TABLE} grows when one of them gets too long. */
    private static final int LONG_BUCKET = 8;

    private static final int LARGE_TABLE = 64;

    private THashOrder() {}

    /** Mixes the high half of a key's hash into the low one, which chooses the bucket. */
    @Replaces(value = "java.lang.Object", method = "hashCode", callers = BOTH_MAPS)
    public static int hashOf(@Nullable Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    @Replaces(value = "java.util.Objects", method = "hashCode", callers = BOTH_MAPS)
    public static int hashOfNullable(@Nullable Object key) {
        return hashOf(key);
    }

    @Overrides(MAP)
    public static int calculateCapacity(int wanted) {
        return wanted <= 1 ? 1 : Integer.highestOneBit(Math.min(wanted, 1 << 30) - 1) << 1;
    }

    /** A set that copies a collection asks for twice as many buckets as this gives. */
    @Replaces(value = "java.util.Collection", callers = "java\\.util\\.HashSet")
    public static int size(TCollection<?> copied) {
        return Math.max(bucketsFor(copied.size(), 0.75f), USUAL_BUCKETS) / 2;
    }

    /** TeaVM's version turns a linked set into a plain one. */
    @Overrides("java.util.HashSet")
    public static <E> Object clone(THashSet<E> set) {
        THashSet<E> clone = set instanceof TLinkedHashSet ? new TLinkedHashSet<>() : new THashSet<>();
        clone.backingMap.putAll(set.backingMap);
        return clone;
    }

    private static int bucketsFor(int keys, float loadFactor) {
        return calculateCapacity((int) (keys / loadFactor + 1));
    }

    /** A map calls its own {@code putAll} only to fill a clone, which starts as a new map does. */
    @Replaces(value = MAP, callers = "java\\.util\\.HashMap")
    public static <K, V> void putAll(THashMap<K, V> clone, TMap<K, V> original) {
        clone.modCount = 0;
        empty(clone, USUAL_BUCKETS);
        clone.putAllImpl(original);
    }

    /** A new map of the usual size has no table yet on a JVM, and gets the smallest that holds the keys. */
    @Overrides(MAP)
    public static <K, V> void putAllImpl(THashMap<K, V> map, TMap<K, V> others) {
        if (map.modCount == 0) {
            int asked = map.elementData.length == USUAL_BUCKETS ? 0 : map.elementData.length;
            empty(map, others.isEmpty() ? USUAL_BUCKETS : Math.max(asked, bucketsFor(others.size(), map.loadFactor)));
        }
        while (others.size() > map.threshold) {
            grow(map);
        }
        for (TIterator<TMap.Entry<K, V>> entries = others.entrySet().iterator(); entries.hasNext(); ) {
            TMap.Entry<K, V> entry = entries.next();
            putImpl(map, entry.getKey(), entry.getValue());
        }
    }

    /** A linked map drops its eldest key as it does at a {@code put}, which TeaVM's forgets. */
    @Overrides(LINKED_MAP)
    public static <K, V> void putAll(TLinkedHashMap<K, V> map, TMap<K, V> others) {
        for (TIterator<TMap.Entry<K, V>> entries = others.entrySet().iterator(); entries.hasNext(); ) {
            TMap.Entry<K, V> entry = entries.next();
            int size = map.elementCount;
            map.putImpl(entry.getKey(), entry.getValue(), false, false);
            // This moves a known key to the end, if the map is ordered by last use.
            map.getOrDefault(entry.getKey(), entry.getValue());
            if (map.elementCount > size && map.removeEldestEntry(map.head)) {
                map.removeLinkedEntry(map.head);
            }
        }
    }

    /** The constructor that copies a map drops nothing. */
    @Replaces(value = LINKED_MAP, method = "putAll", callers = BOTH_MAPS)
    public static <K, V> void copy(TLinkedHashMap<K, V> map, TMap<K, V> original) {
        map.putAllImpl(original);
    }

    /** A new key goes to the end of its bucket. */
    @Overrides(MAP)
    public static <K, V> @Nullable V putImpl(THashMap<K, V> map, K key, V value) {
        int hash = hashOf(key);
        HashEntry<K, V> entry = find(map, key, hash);
        if (entry != null) {
            return entry.setValue(value);
        }
        entry = newEntry(map, key, hash, value);
        append(map, entry);
        growIfLong(map, hash, LONG_BUCKET + 1);
        growIfFull(map);
        return null;
    }

    @Overrides(MAP)
    public static <K, V> @Nullable V computeIfAbsent(THashMap<K, V> map, K key, Function<K, @Nullable V> function) {
        V old = oldValue(map, key);
        V value = old != null ? old : function.apply(key);
        return old != null || value == null ? value : store(map, key, value);
    }

    @Overrides(MAP)
    public static <K, V> @Nullable V compute(
            THashMap<K, V> map, K key, BiFunction<K, @Nullable V, @Nullable V> function) {
        return store(map, key, function.apply(key, oldValue(map, key)));
    }

    @Overrides(MAP)
    public static <K, V> @Nullable V merge(THashMap<K, V> map, K key, V value, BiFunction<V, V, @Nullable V> function) {
        V old = oldValue(map, key);
        return store(map, key, old == null ? value : function.apply(old, value));
    }

    /** Starts a computation. It avoids {@code get}, which a game's map may override to compute a missing value. */
    @SuppressWarnings("NullAway") // TeaVM's methods share this package, but have no annotations.
    private static <K, V> @Nullable V oldValue(THashMap<K, V> map, K key) {
        growIfFull(map);
        if (map instanceof TLinkedHashMap) {
            return map.getOrDefault(key, null);
        }
        HashEntry<K, V> entry = map.entryByKey(key);
        return entry == null ? null : entry.value;
    }

    /** A computed key goes to the start of its bucket, and a table that it fills grows only at the next change. */
    private static <K, V> @Nullable V store(THashMap<K, V> map, K key, @Nullable V value) {
        if (value == null) {
            map.remove(key);
        } else if (map instanceof TLinkedHashMap) {
            map.put(key, value);
        } else {
            int hash = hashOf(key);
            HashEntry<K, V> entry = find(map, key, hash);
            if (entry == null) {
                entry = newEntry(map, key, hash, value);
                entry.next = map.elementData[bucketOf(map, hash)];
                map.elementData[bucketOf(map, hash)] = entry;
                growIfLong(map, hash, LONG_BUCKET);
            }
            entry.value = value;
        }
        return value;
    }

    private static <K, V> @Nullable HashEntry<K, V> find(THashMap<K, V> map, @Nullable Object key, int hash) {
        return key == null ? map.findNullKeyEntry() : map.findNonNullKeyEntry(key, bucketOf(map, hash), hash);
    }

    private static <K, V> HashEntry<K, V> newEntry(THashMap<K, V> map, K key, int hash, V value) {
        HashEntry<K, V> entry = new HashEntry<>(key, hash);
        entry.value = value;
        map.modCount++;
        map.elementCount++;
        return entry;
    }

    private static int bucketOf(THashMap<?, ?> map, int hash) {
        return hash & map.elementData.length - 1;
    }

    @SuppressWarnings("NullAway") // TeaVM's fields share this package, but have no annotations.
    private static <K, V> void append(THashMap<K, V> map, HashEntry<K, V> entry) {
        entry.next = null;
        int bucket = bucketOf(map, entry.origKeyHash);
        HashEntry<K, V> last = map.elementData[bucket];
        if (last == null) {
            map.elementData[bucket] = entry;
            return;
        }
        while (last.next != null) {
            last = last.next;
        }
        last.next = entry;
    }

    private static <K, V> void growIfLong(THashMap<K, V> map, int hash, int tooLong) {
        if (map.elementData.length < LARGE_TABLE) {
            int length = 0;
            for (HashEntry<K, V> entry = map.elementData[bucketOf(map, hash)]; entry != null; entry = entry.next) {
                length++;
            }
            if (length >= tooLong) {
                grow(map);
            }
        }
    }

    private static void growIfFull(THashMap<?, ?> map) {
        if (map.elementCount > map.threshold) {
            grow(map);
        }
    }

    /** Doubles the table. Keys that stay together keep their order. */
    private static <K, V> void grow(THashMap<K, V> map) {
        HashEntry<K, V>[] old = map.elementData;
        int threshold = map.threshold;
        empty(map, 2 * old.length);
        if (old.length >= USUAL_BUCKETS && threshold > 0) {
            map.threshold = 2 * threshold;
        }
        for (HashEntry<K, V> entry : old) {
            while (entry != null) {
                HashEntry<K, V> next = entry.next;
                append(map, entry);
                entry = next;
            }
        }
    }

    private static <K, V> void empty(THashMap<K, V> map, int buckets) {
        map.elementData = map.newElementArray(buckets);
        map.threshold = (int) (buckets * map.loadFactor);
    }
}
