package dev.kiln.core.internal.batch;

import dev.kiln.core.internal.quad.Quads;
import java.util.Arrays;

/**
 * Puts a frame's quads in the order of their layers. It records spans: quads in a row that have one layer and belong to one
 * of the {@link Runs}. A game may give each sprite a layer of its own, so the spans are ordered by a radix sort, which takes
 * linear time and keeps the order within a layer.
 */
final class Layers {
    // The layout of a span, in words. A span ends where the next one begins.
    private static final int FIRST_QUAD = 0;
    private static final int LAYER = 1;
    private static final int RUN = 2;
    private static final int WORDS = 3;

    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int[] places = new int[1 << DIGIT_BITS];
    private int[] spans = new int[64 * WORDS];
    private int used;
    private int latestFirstQuad;

    // The offsets of the spans, in the order that they have been sorted into so far.
    private int[] order = {};
    private int[] spare = {};

    /** The run that each quad belongs to, in the sorted order. */
    private int[] runOfQuad = {};

    /** Takes the sorted quads, a range of one run at a time. */
    interface Sink {
        void accept(int run, int from, int to);
    }

    void reset() {
        used = 0;
        latestFirstQuad = -1;
    }

    /** Starts a span. It replaces the latest span if that has no quads. */
    void start(int firstQuad, int layer, int run) {
        int at = firstQuad == latestFirstQuad ? used - WORDS : used;
        if (at == spans.length) {
            spans = Arrays.copyOf(spans, Math.multiplyExact(at, 2));
        }
        int[] to = spans;
        to[at + RUN] = run;
        to[at + FIRST_QUAD] = firstQuad;
        to[at + LAYER] = layer;
        used = at + WORDS;
        latestFirstQuad = firstQuad;
    }

    /** Sorts the quads by layer, and passes them to the sink in order. */
    void sort(Quads quads, Sink sink) {
        // An empty span is added at the end, so that the last real span has a length.
        start(quads.count(), 0, 0);
        int count = used / WORDS - 1;
        if (order.length < count) {
            order = new int[spans.length / WORDS];
            spare = new int[order.length];
        }
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        int descents = 0;
        for (int i = 0; i < count; i++) {
            int layer = spans[i * WORDS + LAYER];
            lowest = Math.min(lowest, layer);
            highest = Math.max(highest, layer);
            descents |= highest ^ layer;
            order[i] = i * WORDS;
        }
        if (descents == 0) {
            handOnSpans(count, sink);
            return;
        }
        long range = (long) highest - lowest;
        int shift = 0;
        for (; range >>> shift > DIGIT_MASK; shift += DIGIT_BITS) {
            sortSpans(count, lowest, shift);
        }
        sortQuads(quads, count, lowest, shift, (int) (range >>> shift) + 1);
        handOnQuads(quads.count(), sink);
    }

    /** Sorts the spans by one of the lower digits of their layers, with a counting sort. */
    private void sortSpans(int count, int lowest, int shift) {
        int[] unsorted = order;
        Arrays.fill(places, 0);
        for (int i = 0; i < count; i++) {
            places[digit(i * WORDS, lowest, shift)]++;
        }
        sumPlaces(places.length);
        for (int i = 0; i < count; i++) {
            spare[places[digit(unsorted[i], lowest, shift)]++] = unsorted[i];
        }
        order = spare;
        spare = unsorted;
    }

    /** Sorts by the highest digit, which is often the only one. This counting sort moves the quads themselves. */
    private void sortQuads(Quads quads, int count, int lowest, int shift, int digits) {
        int[] recorded = quads.beginReorder();
        int[] sorted = quads.words();
        if (runOfQuad.length < quads.count()) {
            runOfQuad = new int[sorted.length / Quads.WORDS];
        }
        Arrays.fill(places, 0, digits, 0);
        for (int i = 0; i < count; i++) {
            places[digit(i * WORDS, lowest, shift)] += length(i * WORDS);
        }
        sumPlaces(digits);
        for (int i = 0; i < count; i++) {
            int span = order[i];
            int digit = digit(span, lowest, shift);
            int length = length(span);
            int from = spans[span + FIRST_QUAD];
            int to = places[digit];
            places[digit] = to + length;
            if (length == 1) {
                // With a constant length the JIT copies in line.
                System.arraycopy(recorded, from * Quads.WORDS, sorted, to * Quads.WORDS, Quads.WORDS);
                runOfQuad[to] = spans[span + RUN];
            } else {
                System.arraycopy(recorded, from * Quads.WORDS, sorted, to * Quads.WORDS, length * Quads.WORDS);
                Arrays.fill(runOfQuad, to, to + length, spans[span + RUN]);
            }
        }
    }

    /** Returns one digit of the difference between a span's layer and the lowest layer. */
    private int digit(int span, int lowest, int shift) {
        return spans[span + LAYER] - lowest >>> shift & DIGIT_MASK;
    }

    private int length(int span) {
        return spans[span + WORDS + FIRST_QUAD] - spans[span + FIRST_QUAD];
    }

    /** Turns the count for each digit into the place where that digit begins. */
    private void sumPlaces(int digits) {
        for (int digit = 0, place = 0; digit < digits; digit++) {
            int many = places[digit];
            places[digit] = place;
            place += many;
        }
    }

    /** Passes on quads that were recorded in order, joining neighbouring spans of one run. */
    private void handOnSpans(int count, Sink sink) {
        for (int first = 0, end = 0; first < count * WORDS; first = end) {
            while (end < count * WORDS && spans[end + RUN] == spans[first + RUN]) {
                end += WORDS;
            }
            sink.accept(spans[first + RUN], spans[first + FIRST_QUAD], spans[end + FIRST_QUAD]);
        }
    }

    /** Passes on quads that the sort has moved, joining neighbours of one run. */
    private void handOnQuads(int count, Sink sink) {
        for (int first = 0, end = 0; first < count; first = end) {
            int run = runOfQuad[first];
            while (end < count && runOfQuad[end] == run) {
                end++;
            }
            sink.accept(run, first, end);
        }
    }
}
