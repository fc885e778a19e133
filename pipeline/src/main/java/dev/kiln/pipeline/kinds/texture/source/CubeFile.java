package dev.kiln.pipeline.kinds.texture.source;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.texture.Raster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A colour look-up table as a {@code .cube} file: keywords, and then a line for each entry, with red the fastest. */
final class CubeFile {
    static final int MOST_STEPS = 256;

    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private final SourceFile file;
    private final List<Raster> slices = new ArrayList<>();
    private int lineNumber;
    private int steps;
    private int entries;

    private CubeFile(SourceFile file) {
        this.file = file;
    }

    /** A slice for each step of blue, in which red runs to the right and green down. */
    static List<Raster> read(SourceFile file) {
        Heap.require(2 * file.size(), "this table");
        CubeFile table = new CubeFile(file);
        file.text().lines().forEach(table::line);
        if (table.steps == 0) {
            throw new BakeException("this .cube file has no LUT_3D_SIZE", "export it again as a 3D table");
        } else if (table.entries < table.needed()) {
            throw new BakeException(
                    "a table of size " + table.steps + " has " + table.needed() + " entries, and this ends after "
                            + table.entries,
                    "export it again");
        }
        return table.slices;
    }

    private int needed() {
        return steps * steps * steps;
    }

    private void line(String text) {
        lineNumber++;
        int comment = text.indexOf('#');
        String[] words = SPACE.split((comment < 0 ? text : text.substring(0, comment)).strip());
        if (words[0].isEmpty()) {
            return;
        }
        switch (words[0].toUpperCase(Locale.ROOT)) {
            case "TITLE" -> {}
            case "LUT_3D_SIZE" -> size(numbers(words, 1, 1)[0]);
            case "DOMAIN_MIN" -> domain(numbers(words, 1, 3), 0, 0, 0);
            case "DOMAIN_MAX" -> domain(numbers(words, 1, 3), 1, 1, 1);
            case "LUT_3D_INPUT_RANGE" -> domain(numbers(words, 1, 2), 0, 1);
            case "LUT_1D_SIZE", "LUT_1D_INPUT_RANGE" ->
                throw fault("this has a 1D table, and Kiln takes 3D tables", "export it as a 3D table with no shaper");
            case "LUT_IN_VIDEO_RANGE", "LUT_OUT_VIDEO_RANGE" ->
                throw fault("this table is for video levels", "export it for the full range");
            default -> entry(numbers(words, 0, 3));
        }
    }

    private void size(float value) {
        if (steps != 0) {
            throw fault("the size is given twice", "keep one table in a file");
        } else if (value != (int) value || value < 2 || value > MOST_STEPS) {
            throw fault("a table's size is a whole number from 2 to " + MOST_STEPS, "export it at such a size");
        }
        steps = (int) value;
    }

    private void domain(float[] found, float... usual) {
        for (int i = 0; i < found.length; i++) {
            if (found[i] != usual[i]) {
                throw fault("this table's input does not run from 0 to 1", "export it for that range");
            }
        }
    }

    private void entry(float[] colour) {
        if (entries == needed()) {
            throw steps == 0
                    ? fault("an entry comes before LUT_3D_SIZE", "put the size first")
                    : fault("a table of size " + steps + " has only " + needed() + " entries", "export it again");
        }
        int place = entries++ % (steps * steps);
        if (place == 0) {
            slices.add(new Raster(new Size(steps, steps)));
        }
        float[] values = slices.get(slices.size() - 1).values();
        System.arraycopy(colour, 0, values, place * Raster.CHANNELS, colour.length);
        values[place * Raster.CHANNELS + Raster.ALPHA] = 1;
    }

    private float[] numbers(String[] words, int first, int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            if (words.length != first + count
                    || !NUMBER.matcher(words[first + i]).matches()) {
                throw fault(
                        first == 0 ? "this is no keyword and no entry" : words[0] + " has the wrong values",
                        "write " + count + (count == 1 ? " number" : " numbers, with decimal points and spaces"));
            }
            numbers[i] = Float.parseFloat(words[first + i]);
        }
        return numbers;
    }

    private BakeException fault(String problem, String remedy) {
        return new BakeException(file.at(lineNumber, 0), problem, remedy);
    }
}
