package dev.kiln.pipeline.kinds.font.shaping;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_TAG_GPOS;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont.Placed;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import dev.kiln.pipeline.kinds.font.raster.GlyphImages;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The kerning of every pair of glyphs that may stand side by side. Glyphs that kern alike share a row or a column, which
 * keeps the table small and a look-up one read. Row 0 and column 0 hold zeros.
 */
public final class Kerning {
    /** Separates the pairs that are shaped in one call. No font has this character, so nothing kerns across it. */
    private static final int SEPARATOR = 0xFFFF;

    private static final int STRIDE = 3;

    private final Map<Glyph, Integer> rowOf = new HashMap<>();
    private final Map<Glyph, Integer> columnOf = new HashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private int rows = 1;
    private int columns = 1;
    private float[] table = {0};

    /** The part of the table for one face. Glyphs of two faces do not kern. */
    private record Block(int firstRow, int firstColumn, List<float[]> columns) {}

    /** No kerning. */
    Kerning() {}

    /** @param scripts each glyph, with the script whose rules apply to it */
    Kerning(Faces faces, Map<Glyph, Integer> scripts, GlyphImages images, BakeContext context) {
        for (Face face : faces.list()) {
            try (HarfBuzzFont font = faces.openForGlyphs(face)) {
                // Ruling out the glyphs that are in no pair keeps large fonts quick.
                BitSet kerned = font.glyphsOf(HB_OT_TAG_GPOS, List.of("kern", "dist", "curs"));
                boolean all = font.hasKernTable() && kerned.isEmpty();
                List<Map.Entry<Glyph, Integer>> glyphs = scripts.entrySet().stream()
                        .filter(each -> each.getKey().face() == face
                                && (all || kerned.get(each.getKey().index()))
                                && each.getValue() != HB_SCRIPT_HAN
                                && each.getValue() != HB_SCRIPT_HANGUL)
                        .toList();
                add(
                        glyphs.stream().map(Map.Entry::getKey).toList(),
                        measure(font, glyphs, units -> images.texels(face, units), context));
            }
        }
        table = fillTable();
    }

    /**
     * Returns a row for each glyph, with its kerning against every glyph on its right. The row is empty if the glyph
     * never kerns, as most glyphs of a large font do not.
     */
    private static List<float[]> measure(
            HarfBuzzFont font,
            List<Map.Entry<Glyph, Integer>> glyphs,
            IntToDoubleFunction texels,
            BakeContext context) {
        Map<Integer, List<Integer>> byScript = IntStream.range(0, glyphs.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> glyphs.get(i).getValue()));
        return context.parallel(glyphs.size(), left -> {
            float[] row = new float[glyphs.size()];
            int own = glyphs.get(left).getValue();
            byScript.forEach((script, rights) -> {
                // Text is shaped a script at a time, so letters of two scripts do not kern.
                if (own == UnicodeProperties.ANY_SCRIPT || script == UnicodeProperties.ANY_SCRIPT || script == own) {
                    int[] units = measurePairs(
                            font,
                            glyphs.get(left).getKey().index(),
                            rights.stream()
                                    .mapToInt(i -> glyphs.get(i).getKey().index())
                                    .toArray(),
                            own == UnicodeProperties.ANY_SCRIPT ? script : own);
                    for (int i = 0; i < units.length; i++) {
                        row[rights.get(i)] = (float) texels.applyAsDouble(units[i]);
                    }
                }
            });
            return isZero(row) ? new float[0] : row;
        });
    }

    /** Returns the kerning between {@code left} and each of {@code rights}, in font units. */
    private static int[] measurePairs(HarfBuzzFont font, int left, int[] rights, int script) {
        boolean backwards = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
        int[] text = new int[STRIDE * rights.length];
        for (int i = 0; i < text.length; i++) {
            int glyph = HarfBuzzFont.FIRST_GLYPH + (i % STRIDE == 0 ? left : rights[i / STRIDE]);
            text[backwards ? text.length - 1 - i : i] = i % STRIDE == STRIDE - 1 ? SEPARATOR : glyph;
        }
        List<Placed> placed = font.shape(text, script, backwards, RunTable.ANY_LANGUAGE);
        int[] kerning = new int[rights.length];
        int advance = font.advance(left);
        for (int pair = 0; pair < rights.length && placed.size() == text.length; pair++) {
            Placed first = placed.get(STRIDE * pair);
            kerning[pair] =
                    first.advance() - first.x() + placed.get(STRIDE * pair + 1).x() - advance;
        }
        return kerning;
    }

    /** Returns the kerning of a pair in texels. */
    float between(Glyph left, Glyph right) {
        return table[row(left) * columns + column(right)];
    }

    public int row(Glyph glyph) {
        return rowOf.getOrDefault(glyph, 0);
    }

    public int column(Glyph glyph) {
        return columnOf.getOrDefault(glyph, 0);
    }

    public int columns() {
        return columns;
    }

    /** The table in texels, row after row. */
    public float[] table() {
        return table;
    }

    private float[] fillTable() {
        float[] filled = new float[rows * columns];
        for (Block block : blocks) {
            for (int column = 0; column < block.columns().size(); column++) {
                float[] amounts = block.columns().get(column);
                for (int row = 0; row < amounts.length; row++) {
                    filled[(block.firstRow() + row) * columns + block.firstColumn() + column] = amounts[row];
                }
            }
        }
        return filled;
    }

    private void add(List<Glyph> glyphs, List<float[]> allRows) {
        List<float[]> distinctRows = merge(glyphs, allRows, rows, rowOf);
        List<float[]> allColumns = new ArrayList<>();
        for (int second = 0; second < glyphs.size(); second++) {
            float[] column = new float[distinctRows.size()];
            for (int row = 0; row < column.length; row++) {
                column[row] = distinctRows.get(row)[second];
            }
            allColumns.add(column);
        }
        List<float[]> distinctColumns = merge(glyphs, allColumns, columns, columnOf);
        blocks.add(new Block(rows, columns, distinctColumns));
        rows += distinctRows.size();
        columns += distinctColumns.size();
    }

    /**
     * Merges equal rows or columns and drops those of zeros. Numbers the rest from {@code first}, and records each
     * glyph's number.
     */
    private static List<float[]> merge(
            List<Glyph> glyphs, List<float[]> lines, int first, Map<Glyph, Integer> numbers) {
        Map<FloatBuffer, Integer> distinct = new LinkedHashMap<>();
        for (int i = 0; i < glyphs.size(); i++) {
            float[] line = lines.get(i);
            if (!isZero(line)) {
                numbers.put(
                        glyphs.get(i),
                        distinct.computeIfAbsent(FloatBuffer.wrap(line), unseen -> first + distinct.size()));
            }
        }
        return distinct.keySet().stream().map(FloatBuffer::array).toList();
    }

    private static boolean isZero(float[] line) {
        return Arrays.equals(line, new float[line.length]);
    }
}
