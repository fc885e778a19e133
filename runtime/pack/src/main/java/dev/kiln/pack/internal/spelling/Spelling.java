package dev.kiln.pack.internal.spelling;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Suggests the known names that are nearest to an unknown one. */
public final class Spelling {
    private static final int MOST = 3;
    private static final int LONGEST = 256;

    private record Candidate(String name, int distance) {}

    private Spelling() {}

    /** Returns the remedy for a message: "did you mean 'a' or 'b'?", or {@code otherwise} if no name is near. */
    public static String suggest(String unknown, Iterable<String> known, String otherwise) {
        List<String> nearest = nearest(unknown, known);
        return nearest.isEmpty()
                ? otherwise
                : nearest.stream().collect(Collectors.joining("' or '", "did you mean '", "'?"));
    }

    /**
     * Returns up to three names, nearest first. Case is ignored, and a missing folder or extension counts as one edit.
     */
    public static List<String> nearest(String unknown, Iterable<String> known) {
        String wanted = unknown.toLowerCase(Locale.ROOT);
        int limit = Math.min(Math.max(2, wanted.length() / 3), 6);
        List<Candidate> near = new ArrayList<>();
        for (String name : known) {
            String candidate = name.toLowerCase(Locale.ROOT);
            int distance = distance(wanted, candidate, limit);
            if (distance > 1 && isPartOf(wanted, candidate)) {
                distance = 1;
            }
            if (distance <= limit) {
                near.add(new Candidate(name, distance));
            }
        }
        near.sort(Comparator.comparingInt(Candidate::distance).thenComparing(Candidate::name));
        return near.stream()
                .filter(candidate -> candidate.distance() <= near.get(0).distance() + 1)
                .limit(MOST)
                .map(Candidate::name)
                .collect(toList());
    }

    /** Whether {@code part} is {@code whole} less its folder, its extension or its group of settings. */
    private static boolean isPartOf(String part, String whole) {
        String file = part.substring(part.lastIndexOf('/') + 1);
        String wholeFile = whole.substring(whole.lastIndexOf('/') + 1);
        return wholeFile.equals(file) || wholeFile.startsWith(file + ".") || wholeFile.endsWith("." + file);
    }

    /** Counts insertions, removals, replacements and swaps of neighbours. A result above {@code limit} is not exact. */
    private static int distance(String from, String to, int limit) {
        if (Math.abs(from.length() - to.length()) > limit || from.length() > LONGEST) {
            return limit + 1;
        }
        int[] older = new int[to.length() + 1];
        int[] previous = new int[to.length() + 1];
        int[] current = new int[to.length() + 1];
        for (int j = 0; j <= to.length(); j++) {
            previous[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            current[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = previous[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(replace, Math.min(previous[j], current[j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    current[j] = Math.min(current[j], older[j - 2] + 1);
                }
            }
            int[] spare = older;
            older = previous;
            previous = current;
            current = spare;
        }
        return previous[to.length()];
    }
}
