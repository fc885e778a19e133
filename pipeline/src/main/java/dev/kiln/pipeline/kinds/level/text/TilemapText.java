package dev.kiln.pipeline.kinds.level.text;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The characters of a {@code .tilemap}, cell by cell. */
final class TilemapText {
    private static final String NUMBER = "(\\d{1,8})";
    private static final String GAP = "[\\h,;xX]++";
    private static final Pattern HEADER =
            Pattern.compile(NUMBER + GAP + NUMBER + GAP + NUMBER + "(?:" + GAP + NUMBER + ")?\\h*+(?:(?:#|//).*)?");

    final int columns;
    final int rows;
    final int cellWidth;
    final int cellHeight;

    private final SourceFile file;
    private final String[] lines;
    private final int header;
    private final int[] rowLines;
    private final boolean usesSpaces;

    TilemapText(AssetDraft asset) {
        file = asset.source();
        lines = Normalizer.normalize(Documents.text(file), Normalizer.Form.NFC)
                .replace('\u00A0', ' ')
                .split("\n", -1);
        header = IntStream.range(0, lines.length)
                .filter(i -> !isComment(lines[i].strip()))
                .findFirst()
                .orElse(0);
        Matcher numbers = HEADER.matcher(lines[header].strip());
        if (!numbers.matches()) {
            throw new BakeException(
                    file.at(header + 1, 1),
                    "the first line is " + Documents.quote(lines[header]),
                    "start with the width, the height and the tile size, such as 40 12 16");
        }
        columns = Integer.parseInt(numbers.group(1));
        rows = Integer.parseInt(numbers.group(2));
        cellWidth = Integer.parseInt(numbers.group(3));
        cellHeight = numbers.group(4) == null ? cellWidth : Integer.parseInt(numbers.group(4));
        for (long side : List.of((long) columns * cellWidth, (long) rows * cellHeight)) {
            if (side < 1 || side > MAX_PIXELS) {
                throw new BakeException(
                        file.at(header + 1, 1),
                        "a side of the level has " + side + " pixels",
                        "keep each from 1 to " + MAX_PIXELS);
            }
        }
        asset.cells().spend((long) columns * rows, file.at(header + 1, 1));
        rowLines = findRows();
        usesSpaces = Arrays.stream(rowLines)
                .anyMatch(i -> lines[i].isBlank() || lines[i].stripTrailing().contains(" "));
    }

    private static boolean isComment(String line) {
        return line.isEmpty() || line.startsWith("//") || line.startsWith("# ");
    }

    /** Blank lines are skipped, unless the map has too few rows without them: then they are rows of spaces. */
    private int[] findRows() {
        int[] filled = linesThat(line -> !line.isBlank());
        int[] spaced = linesThat(line -> !line.isEmpty());
        int end = header + 1 + rows;
        int available = lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0);
        if (filled.length == rows || spaced.length == rows) {
            return filled.length == rows ? filled : spaced;
        } else if (end <= available && Arrays.stream(filled).allMatch(i -> i < end)) {
            return IntStream.range(header + 1, end).toArray();
        }
        throw new BakeException(
                file.at(filled.length > rows ? filled[rows] + 1 : header + 1, 1),
                "the map has " + filled.length + " rows, and its first line says " + rows,
                "make them agree");
    }

    private int[] linesThat(Predicate<String> test) {
        return IntStream.range(header + 1, lines.length)
                .filter(i -> test.test(lines[i]))
                .toArray();
    }

    /**
     * Returns the characters of a row. Editors strip trailing spaces, so rows are padded again in a map that uses
     * spaces.
     */
    int[] row(int row) {
        String line = lines[rowLines[row]];
        int[] written = line.stripTrailing().codePoints().toArray();
        boolean tooShort = line.codePointCount(0, line.length()) < columns && !usesSpaces;
        if (written.length > columns || tooShort) {
            throw new BakeException(
                    at(Math.min(written.length, columns), row),
                    "this row has " + written.length + " cells, and the first line says " + columns,
                    "make them agree");
        }
        int[] cells = Arrays.copyOf(written, columns);
        Arrays.fill(cells, written.length, columns, ' ');
        return cells;
    }

    Location at(int column, int row) {
        return file.at(rowLines[row] + 1, column + 1);
    }
}
