package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the frames of a JSON sheet's tags. A tag counts the frames of the Aseprite file, which are those of the sheet only
 * in a plain export. The others show in the names, which by default are {@code title (layer) #tag 3.aseprite}.
 */
final class AsepriteTags {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*) ([0-9]{1,9})\\.\\w+");
    /** The title and the layer, whose name may have parentheses of its own. */
    private static final Pattern LAYER = Pattern.compile("(?s)(.*?) \\(((?:[^()]++|\\([^()]*+\\))*+)\\)");

    private record Tag(Location where, String name, int from, int to, Direction direction, int repeat) {
        /** How the stems of its own frames end, if the export was split by tags. */
        String suffix() {
            return " #" + name;
        }

        Sequence over(String label, List<Integer> regions) {
            return new Sequence(where, label, regions, Optional.of(direction), Optional.of(repeat));
        }
    }

    /** The regions whose names differ only in their numbers. */
    private record Run(String stem, List<Integer> regions, List<Integer> numbers) {
        int first() {
            return regions.get(0);
        }

        int last() {
            return regions.get(regions.size() - 1);
        }

        int firstNumber() {
            return numbers.get(0);
        }

        /** Whether it has its first frames, up to {@code last}. Their numbers may start at 0 or at 1. */
        boolean isWholeUpTo(int last) {
            return last < numbers.size() && numbers.get(0) <= 1 && numbers.get(last) - numbers.get(0) == last;
        }
    }

    private final List<Tag> tags;
    private final List<Integer> all;
    private final List<Run> runs;

    /** The runs of an export that was split by tags, by the ends of their stems. */
    private final Map<String, List<Run>> bySuffix = new LinkedHashMap<>();

    private final List<Sequence> sequences = new ArrayList<>();
    private long steps;

    private AsepriteTags(List<DocumentNode> frameTags, List<Region> regions) {
        tags = frameTags.stream().map(AsepriteTags::tag).toList();
        all = IntStream.range(0, regions.size()).boxed().toList();
        runs = runs(regions);
        for (Run run : runs) {
            int sign = run.stem().lastIndexOf(" #");
            if (sign >= 0) {
                bySuffix.computeIfAbsent(run.stem().substring(sign), first -> new ArrayList<>())
                        .add(run);
            }
        }
    }

    static List<Sequence> sequences(List<DocumentNode> frameTags, List<Region> regions) {
        return new AsepriteTags(frameTags, regions).find();
    }

    private List<Sequence> find() {
        if (isSplitByTags()) {
            tags.forEach(this::addOwnRuns);
        } else if (startsAgain()) {
            tags.forEach(this::addLayers);
        } else {
            tags.forEach(this::addPlain);
        }
        return sequences;
    }

    /** Names may have the tag in a plain export too, but then each frame lies where its tag says. */
    private boolean isSplitByTags() {
        return tags.stream().anyMatch(tag -> !runsOf(tag).isEmpty())
                && !tags.stream().allMatch(this::liesInPlace);
    }

    private boolean liesInPlace(Tag tag) {
        List<Run> own = runsOf(tag);
        return tag.to() < all.size()
                && (own.isEmpty()
                        || own.get(0).first() >= tag.from()
                                && own.get(own.size() - 1).last() <= tag.to());
    }

    /**
     * Whether the sheet has several timelines, each counted from its own start. Names that count within each tag
     * start again too, but their tags reach past the longest run.
     */
    private boolean startsAgain() {
        int highest = runs.stream().flatMap(run -> run.numbers().stream()).reduce(0, Math::max);
        return runs.size() > 1
                && runs.get(1).firstNumber()
                        != runs.get(0).firstNumber() + runs.get(1).first()
                && tags.stream()
                        .allMatch(tag -> tag.to() <= highest && runsOf(tag).isEmpty());
    }

    private List<Run> runsOf(Tag tag) {
        return bySuffix.getOrDefault(tag.suffix(), List.of());
    }

    /** A tag with no run of its own was not exported. */
    private void addOwnRuns(Tag tag) {
        List<Run> own = runsOf(tag);
        for (Run run : own) {
            if (run.regions().size() != tag.to() - tag.from() + 1) {
                throw lacksFrames(tag);
            }
            String owner =
                    run.stem().substring(0, run.stem().length() - tag.suffix().length());
            Matcher layer = LAYER.matcher(owner);
            String part = layer.matches() ? layer.group(2) : owner;
            add(tag.over(own.size() == 1 ? tag.name() : tag.name() + "_" + part, run.regions()));
        }
    }

    private void addLayers(Tag tag) {
        Matcher first = LAYER.matcher(runs.get(0).stem());
        for (Run run : runs) {
            Matcher layer = LAYER.matcher(run.stem());
            if (!first.matches() || !layer.matches() || !layer.group(1).equals(first.group(1))) {
                throw new BakeException(
                        tag.where(),
                        "the sheet has the frames of "
                                + Documents.quote(runs.get(0).stem()) + " and of others, and does"
                                + " not say whose the tag " + Documents.quote(tag.name()) + " is",
                        "export each Aseprite file as a sheet of its own, or put the .aseprite files in the source folder");
            } else if (!run.isWholeUpTo(tag.to())
                    || run.firstNumber() != runs.get(0).firstNumber()) {
                throw lacksFrames(tag);
            }
            add(tag.over(tag.name() + "_" + layer.group(2), run.regions().subList(tag.from(), tag.to() + 1)));
        }
    }

    private void addPlain(Tag tag) {
        if (tag.to() >= all.size() || runs.size() == 1 && !runs.get(0).isWholeUpTo(tag.to())) {
            throw lacksFrames(tag);
        }
        add(tag.over(tag.name(), all.subList(tag.from(), tag.to() + 1)));
    }

    /** Checks the limit as it goes, since every layer multiplies the tags. */
    private void add(Sequence sequence) {
        steps += sequence.regions().size();
        ImportedSheet.checkSteps(steps);
        sequences.add(sequence);
    }

    private static BakeException lacksFrames(Tag tag) {
        return new BakeException(
                tag.where(),
                "the tag " + Documents.quote(tag.name()) + " has the frames " + tag.from() + " to " + tag.to()
                        + ", and the sheet leaves out some of those or of the ones before them",
                "export all frames, with Ignore Empty off, or export no tags");
    }

    /** Returns none unless every name ends in a number and an extension. */
    private static List<Run> runs(List<Region> regions) {
        Map<String, Run> byStem = new LinkedHashMap<>();
        for (int i = 0; i < regions.size(); i++) {
            Matcher name = NUMBERED.matcher(regions.get(i).name());
            if (!name.matches()) {
                return List.of();
            }
            Run run =
                    byStem.computeIfAbsent(name.group(1), stem -> new Run(stem, new ArrayList<>(), new ArrayList<>()));
            run.regions().add(i);
            run.numbers().add(Integer.valueOf(name.group(2)));
        }
        return List.copyOf(byStem.values());
    }

    private static Tag tag(DocumentNode node) {
        int from = node.get("from").integer(0, Artwork.MOST_FRAMES);
        return new Tag(
                node.where(),
                node.get("name").text(""),
                from,
                node.get("to").integer(from, Artwork.MOST_FRAMES),
                direction(node.get("direction")),
                node.get("repeat").integer(0, 0, Character.MAX_VALUE));
    }

    private static Direction direction(DocumentNode node) {
        return switch (node.text("forward")) {
            case "forward" -> Direction.FORWARD;
            case "reverse" -> Direction.REVERSE;
            case "pingpong" -> Direction.PING_PONG;
            case "pingpong_reverse" -> Direction.PING_PONG_REVERSE;
            default -> throw node.wrong("forward, reverse, pingpong or pingpong_reverse");
        };
    }
}
