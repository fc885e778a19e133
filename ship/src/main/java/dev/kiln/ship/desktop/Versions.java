package dev.kiln.ship.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reduces a version to plain numbers, as Windows and macOS require. */
final class Versions {
    private static final Pattern NEXT = Pattern.compile("\\G\\.?(\\d{1,9})");

    private Versions() {}

    /** The leading numbers, filled up with zeros: {@code 1.2-beta.3} gives 1, 2, 0. */
    static List<Integer> numbers(String version, int count) {
        List<Integer> numbers = new ArrayList<>();
        for (Matcher next = NEXT.matcher(version); numbers.size() < count && next.find(); ) {
            numbers.add(Integer.valueOf(next.group(1)));
        }
        while (numbers.size() < count) {
            numbers.add(0);
        }
        return numbers;
    }
}
