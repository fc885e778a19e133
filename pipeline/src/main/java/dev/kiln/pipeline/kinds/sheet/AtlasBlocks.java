package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.Documents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splits the text of a libGDX atlas into blocks: a line with a name, and the {@code key: values} lines below it. A block
 * is a page or a region by the keys that it has, so blank lines and indentation do not matter.
 */
final class AtlasBlocks {
    private static final Set<String> POSITION_KEYS = Set.of("bounds", "xy");
    private static final Set<String> REGION_KEYS =
            Set.of("bounds", "xy", "offsets", "offset", "orig", "rotate", "index", "split", "pad");
    private static final Set<String> PAGE_KEYS = Set.of("format", "filter", "repeat", "pma", "scale");

    private AtlasBlocks() {}

    /** A line of text. A name has no key. */
    record Line(Location where, String key, String text) {
        List<String> values() {
            return Stream.of(text.substring(text.indexOf(':') + 1).split(",", -1))
                    .map(String::strip)
                    .toList();
        }

        /** The values, which must be {@code count} whole numbers from {@code least} up. */
        int[] numbers(int count, int least, int most) {
            try {
                int[] numbers = values().stream().mapToInt(Integer::parseInt).toArray();
                if (numbers.length == count && IntStream.of(numbers).allMatch(each -> each >= least && each <= most)) {
                    return numbers;
                }
            } catch (NumberFormatException refusedBelow) {
                // With the same words as a number that is out of range.
            }
            throw wrong((count == 1 ? "a whole number" : count + " whole numbers") + " from " + least + " to " + most);
        }

        BakeException wrong(String expected) {
            return new BakeException(
                    where, Documents.quote(text) + " cannot be read", "'" + key + "' takes " + expected);
        }

        private boolean hasNumbers() {
            return values().stream().allMatch(value -> value.matches("-?[0-9.]+"));
        }

        private boolean isKnown() {
            return REGION_KEYS.contains(key) || PAGE_KEYS.contains(key) || key.equals("size");
        }
    }

    /** @param ownFields the lines whose keys neither libGDX nor Spine knows */
    record Block(Line name, Map<String, Line> fields, List<Line> ownFields) {
        private Block(Line name, Map<String, Line> fields) {
            this(name, fields, new ArrayList<>());
        }

        Optional<Line> field(String key) {
            return Optional.ofNullable(fields.get(key));
        }

        boolean isRegion() {
            return hasAny(REGION_KEYS);
        }

        private void add(Line field) {
            if (fields.put(field.key(), field) != null) {
                throw new BakeException(
                        field.where(), "this is a second '" + field.key() + "'", "remove it, or put a name above it");
            }
        }

        private boolean hasAny(Set<String> keys) {
            return keys.stream().anyMatch(fields::containsKey);
        }
    }

    static List<Block> of(SourceFile file) {
        List<Block> blocks = new ArrayList<>();
        // Lines with a colon and no known key. The fields that follow tell whether one of them is a name.
        List<Line> undecided = new ArrayList<>();
        for (Block run : runs(file)) {
            Block last = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
            undecided.add(run.name());
            if (!run.name().text().contains(":") || standsAlone(run, last)) {
                int name = nameAmong(undecided);
                giveTo(last, undecided.subList(0, name));
                Block block = new Block(undecided.remove(0), run.fields());
                giveTo(block, undecided);
                blocks.add(block);
            } else if (!run.fields().isEmpty()) {
                giveTo(last, undecided);
                if (last != null) {
                    run.fields().values().forEach(last::add);
                }
            }
        }
        giveTo(blocks.isEmpty() ? null : blocks.get(blocks.size() - 1), undecided);
        return blocks;
    }

    /** The user's fields hold numbers, so of "hud:life" and "origin:1,2" the first is the name. */
    private static int nameAmong(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            if (!lines.get(i).text().contains(":") || !lines.get(i).hasNumbers()) {
                return i;
            }
        }
        return lines.size() - 1;
    }

    /** Moves lines to the user's fields of a block. Those above the first block are a header, and are dropped. */
    private static void giveTo(@Nullable Block block, List<Line> lines) {
        if (block != null) {
            block.ownFields().addAll(lines);
        }
        lines.clear();
    }

    /** Whether a line with a colon and no known key is a name, and not a header or a field of the user's own. */
    private static boolean standsAlone(Block block, @Nullable Block last) {
        if (block.hasAny(POSITION_KEYS)) {
            return last != null
                    && (last.hasAny(POSITION_KEYS)
                            || !last.isRegion() && !last.fields().isEmpty());
        }
        return block.fields().containsKey("filter") && (last == null || last.isRegion());
    }

    /** Each line that is no known field, with the known fields that follow it. */
    private static List<Block> runs(SourceFile file) {
        List<Block> runs = new ArrayList<>();
        int number = 0;
        for (String written : file.text().split("\n")) {
            String text = written.strip();
            Line line = new Line(
                    file.at(++number, 0),
                    text.substring(0, Math.max(0, text.indexOf(':'))).strip(),
                    text);
            if (line.isKnown() && !runs.isEmpty()) {
                runs.get(runs.size() - 1).add(line);
            } else if (!text.isEmpty()) {
                runs.add(new Block(line, new HashMap<>(2)));
            }
        }
        return runs;
    }
}
