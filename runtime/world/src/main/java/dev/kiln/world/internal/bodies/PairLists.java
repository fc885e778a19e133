package dev.kiln.world.internal.bodies;

import dev.kiln.world.internal.block.Entities;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps each body's pairs, in the order of the other body's age and then of the parts. So the order shows no trace of when
 * they were found. The arrays are pooled, so that a body which travels over new ground allocates nothing.
 */
public final class PairLists {
    static final Pair[] NONE = {};

    private static final int SHORTEST = 4;

    private final List<Pair> all = new ArrayList<>();
    private final List<Pair> spare = new ArrayList<>();
    /** By the logarithm of their length. */
    private final List<List<Pair[]>> spareArrays = new ArrayList<>();

    PairLists() {
        for (int i = 0; i < Integer.SIZE; i++) {
            spareArrays.add(new ArrayList<>());
        }
    }

    int count() {
        return all.size();
    }

    Pair get(int index) {
        return all.get(index);
    }

    /** The pair of two fixtures, which is made if there is none. */
    public Pair obtain(Fixture one, Fixture other) {
        Fixture a = one.body.row < other.body.row ? one : other;
        Fixture b = a == one ? other : one;
        int place = search(one.body, other.body, a, b);
        if (place >= 0) {
            return one.body.pairs[place];
        }
        Pair pair = spare.isEmpty() ? new Pair(a) : spare.remove(spare.size() - 1);
        pair.a = a;
        pair.b = b;
        pair.first = a.body;
        pair.second = b.body;
        pair.flags = 0;
        pair.stored = 0;
        pair.row = Entities.ABSENT;
        pair.sensed = a.body.isSensor() || b.body.isSensor();
        pair.index = all.size();
        all.add(pair);
        pair.second.olderPairs++;
        insert(one.body, ~place, pair);
        insert(other.body, ~search(other.body, one.body, a, b), pair);
        return pair;
    }

    /** The place of a pair in a body's list, or the complement of where it would go. */
    public static int search(BodyProxy body, BodyProxy other, Fixture a, Fixture b) {
        int low = 0;
        int high = body.pairCount - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Pair pair = body.pairs[middle];
            int order = pair.other(body).row - other.row;
            if (order == 0) {
                order = pair.a != a ? pair.a.part - a.part : pair.b.part - b.part;
            }
            if (order == 0) {
                return middle;
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return ~low;
    }

    private void insert(BodyProxy body, int place, Pair pair) {
        if (body.pairCount == body.pairs.length) {
            int length = Math.max(2 * body.pairCount, SHORTEST);
            List<Pair[]> arrays = spareArrays.get(Integer.numberOfTrailingZeros(length));
            Pair[] longer = arrays.isEmpty() ? new Pair[length] : arrays.remove(arrays.size() - 1);
            System.arraycopy(body.pairs, 0, longer, 0, body.pairCount);
            takeArray(body);
            body.pairs = longer;
        }
        System.arraycopy(body.pairs, place, body.pairs, place + 1, body.pairCount++ - place);
        body.pairs[place] = pair;
    }

    public void remove(Pair pair) {
        delete(pair.first, search(pair.first, pair.second, pair.a, pair.b));
        delete(pair.second, search(pair.second, pair.first, pair.a, pair.b));
        pair.second.olderPairs--;
        Pair last = all.remove(all.size() - 1);
        if (last != pair) {
            all.set(pair.index, last);
            last.index = pair.index;
        }
        spare.add(pair);
    }

    private void delete(BodyProxy body, int place) {
        System.arraycopy(body.pairs, place + 1, body.pairs, place, --body.pairCount - place);
        if (body.pairCount == 0) {
            takeArray(body);
        }
    }

    private void takeArray(BodyProxy body) {
        if (body.pairs != NONE) {
            spareArrays.get(Integer.numberOfTrailingZeros(body.pairs.length)).add(body.pairs);
            body.pairs = NONE;
        }
    }

    void clear() {
        for (int i = all.size() - 1; i >= 0; i--) {
            Pair pair = all.get(i);
            pair.first.pairCount = 0;
            pair.second.pairCount = 0;
            pair.second.olderPairs = 0;
            takeArray(pair.first);
            takeArray(pair.second);
            spare.add(pair);
        }
        all.clear();
    }

    /** Gives back the memory of pairs that are not in use. */
    void trim() {
        spare.clear();
        spareArrays.forEach(List::clear);
    }
}
