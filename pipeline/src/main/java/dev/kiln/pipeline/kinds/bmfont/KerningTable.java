package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A font's pairs as a table, in which characters that kern alike share a row or a column. Row and column 0 hold zeros. */
final class KerningTable {
    private static final int MOST_CLASSES = 2047;

    private final Map<Integer, Integer> rowOf = new HashMap<>();
    private final Map<Integer, Integer> columnOf = new HashMap<>();
    private final int rows;
    private final List<Map<Integer, Integer>> columns;

    /** @param pairs amounts by the left and then the right code point */
    KerningTable(SortedMap<Integer, Map<Integer, Integer>> pairs) {
        List<Map<Integer, Integer>> distinctRows = merge(pairs, rowOf);
        SortedMap<Integer, Map<Integer, Integer>> byRight = new TreeMap<>();
        rows = distinctRows.size();
        for (int row = 0; row < rows; row++) {
            for (Map.Entry<Integer, Integer> pair : distinctRows.get(row).entrySet()) {
                byRight.computeIfAbsent(pair.getKey(), unseen -> new TreeMap<>())
                        .put(row, pair.getValue());
            }
        }
        columns = merge(byRight, columnOf);
    }

    int row(int codePoint) {
        return rowOf.getOrDefault(codePoint, 0);
    }

    int column(int codePoint) {
        return columnOf.getOrDefault(codePoint, 0);
    }

    int columns() {
        return columns.size();
    }

    /** The amounts as floats, row after row. */
    ByteBuffer amounts() {
        ByteBuffer table = ByteBuffer.allocate(rows * columns() * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int column = 0; column < columns(); column++) {
            for (Map.Entry<Integer, Integer> cell : columns.get(column).entrySet()) {
                table.putFloat((cell.getKey() * columns() + column) * Float.BYTES, cell.getValue());
            }
        }
        return table;
    }

    /** The distinct lines, after an empty one. Notes the number of each character's line. */
    private static List<Map<Integer, Integer>> merge(
            SortedMap<Integer, Map<Integer, Integer>> lines, Map<Integer, Integer> numbers) {
        Map<Map<Integer, Integer>, Integer> distinct = new LinkedHashMap<>(Map.of(Map.of(), 0));
        lines.forEach((codePoint, line) -> {
            int number = distinct.computeIfAbsent(line, unseen -> distinct.size());
            if (number > MOST_CLASSES) {
                throw new BakeException(
                        "over " + MOST_CLASSES + " characters have kerning that no other has",
                        "export the font with fewer characters");
            }
            numbers.put(codePoint, number);
        });
        return List.copyOf(distinct.keySet());
    }
}
