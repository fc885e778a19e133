package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.ImportedRegion.Field;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.sheet.AtlasBlocks.Block;
import dev.kiln.pipeline.kinds.sheet.AtlasBlocks.Line;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Alpha;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Page;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the {@code .atlas} files of libGDX and Spine, in the old form and in that of libGDX 1.9.13 and Spine 4. */
final class GdxAtlas {
    private static final Pattern PLACE_OR_FILTER =
            Pattern.compile("(?m)^[ \\t]*+((xy|bounds)[ \\t]*:|filter[ \\t]*: ?(Nearest|Linear|MipMap))");
    private static final int MOST_VALUES = 4;

    private GdxAtlas() {}

    /** Whether text has the line that places a region, or that of a page's filter. */
    static boolean isIn(String text) {
        return PLACE_OR_FILTER.matcher(text).find();
    }

    static ImportedSheet read(SourceFile file) {
        List<Page> pages = new ArrayList<>();
        List<Region> regions = new ArrayList<>();
        List<Block> blocks = AtlasBlocks.of(file);
        boolean isSpines = blocks.stream().anyMatch(GdxAtlas::isSpines);
        // The old form has no word for premultiplied pages, which Spine 3 exports by default.
        Alpha usual =
                blocks.stream().anyMatch(block -> block.field("xy").isPresent()) ? Alpha.UNSTATED : Alpha.STRAIGHT;
        for (Block block : blocks) {
            if (!block.isRegion()) {
                pages.add(page(block, isSpines, usual));
            } else if (pages.isEmpty()) {
                throw new BakeException(
                        block.name().where(), "this region is on no page", "put the name of its image above it");
            } else {
                regions.add(region(block, pages.get(pages.size() - 1)));
            }
        }
        return new ImportedSheet(pages, regions, sequences(regions), List.of());
    }

    /** Whether a block has what only Spine writes, or what nobody writes by hand. */
    private static boolean isSpines(Block block) {
        return block.isRegion()
                ? block.field("rotate").map(GdxAtlas::degrees).orElse(0) > 90
                : block.field("scale").or(() -> block.field("pma")).isPresent();
    }

    private static Page page(Block block, boolean isSpines, Alpha usual) {
        List<String> filters = block.field("filter").map(Line::values).orElse(List.of("Nearest"));
        String magnifying = filters.get(filters.size() - 1).toLowerCase(Locale.ROOT);
        return new Page(
                block.name().where(),
                block.name().text(),
                block.field("size")
                        .map(line -> line.numbers(2, 0, Integer.MAX_VALUE))
                        .filter(size -> size[0] > 0)
                        .map(size -> new Size(size[0], size[1])),
                switch (word(block, "pma", "")) {
                    case "" -> usual;
                    case "true" -> Alpha.PREMULTIPLIED;
                    default -> Alpha.STRAIGHT;
                },
                word(block, "repeat", ""),
                isSpines,
                Map.of(
                        "texture.filter",
                        magnifying.matches("(mipmap)?nearest.*") ? "nearest" : "linear",
                        "texture.mipmaps",
                        word(block, "filter", "").startsWith("mipmap")));
    }

    private static Region region(Block block, Page page) {
        int[] packed = rectangle(block, "bounds", "xy", "size", 0);
        if (block.field("bounds")
                .or(() -> block.field("xy").flatMap(xy -> block.field("size")))
                .isEmpty()) {
            throw new BakeException(
                    block.name().where(),
                    "the region " + Documents.quote(block.name().text()) + " has no place on its page",
                    "give it 'bounds', or 'xy' and 'size'");
        }
        Optional<NinePatch> patch =
                block.field("split").map(split -> ninePatch(split, block.field("pad"), packed[2], packed[3]));
        int[] whole = rectangle(block, "offsets", "offset", "orig", -MAX_SIDE);
        // libGDX stretches what was packed, so hand-made skins state any size for a nine-patch.
        boolean untrimmed = whole[2] == 0 && whole[3] == 0 || patch.isPresent();
        return new Region(
                block.name().where(),
                block.name().text(),
                block.field("index")
                        .map(line -> line.numbers(1, ImportedSheet.NO_INDEX, Integer.MAX_VALUE)[0])
                        .orElse(ImportedSheet.NO_INDEX),
                page,
                new Area(packed[0], packed[1], packed[2], packed[3]),
                block.field("rotate").map(GdxAtlas::degrees).orElse(0),
                untrimmed
                        ? new Area(0, 0, packed[2], packed[3])
                        // The offset is measured from the bottom.
                        : new Area(-whole[0], packed[3] + whole[1] - whole[3], whole[2], whole[3]),
                patch,
                Optional.empty(),
                Artwork.USUAL_MILLISECONDS,
                block.ownFields().stream().map(GdxAtlas::field).toList());
    }

    /** libGDX reads four values at most, and takes 0 for one that is no whole number. */
    private static Field field(Line line) {
        return new Field(
                line.key(),
                line.values().stream()
                        .limit(MOST_VALUES)
                        .map(GdxAtlas::numberOrZero)
                        .toList());
    }

    private static int numberOrZero(String value) {
        try {
            return Integer.parseInt(value);
        } catch (NumberFormatException noWholeNumber) {
            return 0;
        }
    }

    /** Four numbers: from one line in the new form, or two in the old. What is missing is 0. */
    private static int[] rectangle(Block block, String key, String cornerKey, String sizeKey, int least) {
        return block.field(key).map(line -> line.numbers(4, least, MAX_SIDE)).orElseGet(() -> Stream.of(
                        cornerKey, sizeKey)
                .map(half -> block.field(half)
                        .map(line -> line.numbers(2, least, MAX_SIDE))
                        .orElse(new int[2]))
                .flatMapToInt(IntStream::of)
                .toArray());
    }

    private static int degrees(Line line) {
        return switch (String.join(",", line.values()).toLowerCase(Locale.ROOT)) {
            case "false", "0" -> 0;
            case "true", "90" -> 90;
            case "180" -> 180;
            case "270" -> 270;
            default -> throw line.wrong("true, false, 90, 180 or 270");
        };
    }

    /** Both lines run left, right, top, bottom. A pad of -1 is as wide as the border. */
    private static NinePatch ninePatch(Line split, Optional<Line> pad, int width, int height) {
        int[] borders = split.numbers(4, 0, MAX_SIDE);
        // Where a guide is empty the packer gives the far border everything, and libGDX then stretches all of it.
        borders[1] = borders[0] == 0 && borders[1] == width ? 0 : borders[1];
        borders[3] = borders[2] == 0 && borders[3] == height ? 0 : borders[3];
        int[] padding = pad.map(line -> line.numbers(4, -1, MAX_SIDE)).orElse(borders.clone());
        Arrays.setAll(padding, side -> padding[side] < 0 ? borders[side] : padding[side]);
        return new NinePatch(insets(borders), insets(padding));
    }

    private static Insets insets(int[] sides) {
        return new Insets(sides[0], sides[2], sides[1], sides[3]);
    }

    private static String word(Block block, String key, String fallback) {
        return block.field(key)
                .map(line -> line.values().get(0).toLowerCase(Locale.ROOT))
                .orElse(fallback);
    }

    /** The regions of one name that have indices are an animation. */
    private static List<Sequence> sequences(List<Region> regions) {
        Map<String, List<Integer>> byName = IntStream.range(0, regions.size())
                .filter(i -> regions.get(i).index() != ImportedSheet.NO_INDEX)
                .boxed()
                .sorted(Comparator.comparingInt(i -> regions.get(i).index()))
                .collect(Collectors.groupingBy(i -> regions.get(i).name(), TreeMap::new, Collectors.toList()));
        List<Sequence> sequences = new ArrayList<>();
        byName.forEach((name, frames) ->
                sequences.add(new Sequence(regions.get(frames.get(0)).where(), name, frames)));
        return sequences;
    }
}
