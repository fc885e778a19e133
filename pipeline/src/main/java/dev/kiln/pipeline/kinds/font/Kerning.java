package dev.kiln.pipeline.kinds.font;

import dev.kiln.pipeline.baker.BakeContext;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The kerning of every pair of a font's characters. Characters that kern alike share a row or a column, which keeps the
 * table small and a look-up one read. Row 0 and column 0 hold zeros.
 */
final class Kerning {
    private final Map<Integer, Integer> rowOf = new HashMap<>();
    private final Map<Integer, Integer> columnOf = new HashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private int rows = 1;
    private int columns = 1;

    /** The part of the table for one face. Characters of two faces do not kern. */
    private record Block(int firstRow, int firstColumn, List<float[]> columns) {}

    Kerning(Faces faces, SortedMap<Integer, Glyph> glyphs, Rasterizer painter, BakeContext context) {
        for (Face face : faces.list()) {
            try (Shaper shaper = new Shaper(face, faces.coordinates(face))) {
                int[] codePoints = glyphs.entrySet().stream()
                        .filter(entry -> entry.getValue().face() == face
                                && shaper.mayKern(
                                        entry.getKey(), entry.getValue().index()))
                        .mapToInt(Map.Entry::getKey)
                        .toArray();
                add(codePoints, measure(shaper, codePoints, units -> painter.texels(face, units), context));
            }
        }
    }

    /** For each character, its kerning before each of them; empty if it has none, as most of a large font do. */
    private static List<float[]> measure(
            Shaper shaper, int[] codePoints, IntToDoubleFunction texels, BakeContext context) {
        Map<Integer, List<Integer>> byScript = IntStream.range(0, codePoints.length)
                .boxed()
                .collect(Collectors.groupingBy(i -> Shaper.script(codePoints[i])));
        return context.parallel(codePoints.length, first -> {
            float[] row = new float[codePoints.length];
            int own = Shaper.script(codePoints[first]);
            byScript.forEach((script, seconds) -> {
                // Text is shaped a script at a time, so letters of two scripts do not kern.
                if (own == 0 || script == 0 || script == own) {
                    int[] text = seconds.stream().mapToInt(i -> codePoints[i]).toArray();
                    int[] units = shaper.kerning(codePoints[first], text, own == 0 ? script : own);
                    for (int i = 0; i < units.length; i++) {
                        row[seconds.get(i)] = (float) texels.applyAsDouble(units[i]);
                    }
                }
            });
            return isZero(row) ? new float[0] : row;
        });
    }

    int row(int codePoint) {
        return rowOf.getOrDefault(codePoint, 0);
    }

    int column(int codePoint) {
        return columnOf.getOrDefault(codePoint, 0);
    }

    int columns() {
        return columns;
    }

    /** The table in texels, row after row. */
    float[] table() {
        float[] table = new float[rows * columns];
        for (Block block : blocks) {
            for (int column = 0; column < block.columns().size(); column++) {
                float[] amounts = block.columns().get(column);
                for (int row = 0; row < amounts.length; row++) {
                    table[(block.firstRow() + row) * columns + block.firstColumn() + column] = amounts[row];
                }
            }
        }
        return table;
    }

    private void add(int[] codePoints, List<float[]> allRows) {
        List<float[]> distinctRows = merge(codePoints, allRows, rows, rowOf);
        List<float[]> allColumns = new ArrayList<>();
        for (int second = 0; second < codePoints.length; second++) {
            float[] column = new float[distinctRows.size()];
            for (int row = 0; row < column.length; row++) {
                column[row] = distinctRows.get(row)[second];
            }
            allColumns.add(column);
        }
        List<float[]> distinctColumns = merge(codePoints, allColumns, columns, columnOf);
        blocks.add(new Block(rows, columns, distinctColumns));
        rows += distinctRows.size();
        columns += distinctColumns.size();
    }

    /** The distinct lines that are not all zero. Numbers them from {@code first}, and notes each character's number. */
    private static List<float[]> merge(
            int[] codePoints, List<float[]> lines, int first, Map<Integer, Integer> numbers) {
        Map<FloatBuffer, Integer> distinct = new LinkedHashMap<>();
        for (int i = 0; i < codePoints.length; i++) {
            float[] line = lines.get(i);
            if (!isZero(line)) {
                numbers.put(
                        codePoints[i],
                        distinct.computeIfAbsent(FloatBuffer.wrap(line), unseen -> first + distinct.size()));
            }
        }
        return distinct.keySet().stream().map(FloatBuffer::array).toList();
    }

    private static boolean isZero(float[] line) {
        return Arrays.equals(line, new float[line.length]);
    }
}
