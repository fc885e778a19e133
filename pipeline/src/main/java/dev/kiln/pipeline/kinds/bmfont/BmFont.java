package dev.kiln.pipeline.kinds.bmfont;

import static dev.kiln.pack.internal.layout.FontLayout.LONGEST;
import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What a {@code .fnt} file says. The counts that it states are often wrong, and are not read. */
final class BmFont {
    static final int MOST_PAGES = 256;

    /** Stands for the glyph of characters that the font lacks. */
    static final int MISSING = -1;

    /** The {@code chnl} of a glyph that has all channels of its page. */
    static final int ALL_CHANNELS = 15;

    /** The value of {@code alphaChnl} that puts the outline in the lower half of a channel's range. */
    private static final int GLYPH_AND_OUTLINE = 2;

    private static final List<String> METRICS =
            List.of("ascent", "descent", "down", "capHeight", "lineHeight", "spaceXAdvance", "xHeight");

    /** A rectangle of a page, and the channel of it that holds a glyph. */
    record Drawing(int page, Area area, int channel) {
        boolean isVisible() {
            return area.width() > 0 && area.height() > 0;
        }
    }

    /** @param top from the baseline */
    record Glyph(Location where, Drawing drawing, int left, int top, int advance) {}

    record PageFile(Location where, String path) {}

    final String face;
    final int size;
    final int base;
    final int lineHeight;
    final boolean hasOutlineInChannel;

    final Optional<DistanceField> field;

    /** The padding and then any metrics, in the order of the payload. */
    final List<Float> measures = new ArrayList<>();

    /** As it was exported; 0 x 0 if the file does not say. */
    final Size pageSize;

    final SortedMap<Integer, PageFile> pages = new TreeMap<>();

    /** By code point, after that of {@link #MISSING}. */
    final SortedMap<Integer, Glyph> glyphs = new TreeMap<>();

    /** Amounts that are not 0, by the left and then the right code point. */
    final SortedMap<Integer, Map<Integer, Integer>> kerning = new TreeMap<>();

    /** @param unstated the field that the pages hold, if the file does not say */
    BmFont(SourceFile file, Optional<DistanceField> unstated) {
        Records records = Records.read(file);
        DocumentNode common = records.first("common").orElseThrow(() -> lacks("'common' line"));
        DocumentNode info = records.first("info").orElse(DocumentNode.object(file.whole(), Map.of()));
        field = records.first("distanceField").map(DistanceField::of).or(() -> unstated);
        face = info.get("face").text("");
        addMeasures(info, records.first("metrics"));
        base = length(common.get("base"), 0);
        // libGDX's own writer may add a line of metrics, which overrides the others.
        lineHeight = records.first("metrics")
                .map(metrics -> Math.abs(length(metrics.get("down"), -LONGEST)))
                .orElseGet(() -> length(common.get("lineHeight"), 0));
        // A negative size is one that was matched to the characters' height and not to the cell's.
        int stated = info.has("size") ? Math.abs(length(info.get("size"), -LONGEST)) : 0;
        size = stated > 1 ? stated : Math.max(1, lineHeight);
        hasOutlineInChannel = info.get("outline").number(0, 0, LONGEST) > 0
                && common.get("alphaChnl").integer(0, 0, 0xFF) == GLYPH_AND_OUTLINE;
        pageSize = new Size(
                common.get("scaleW").integer(0, 0, MAX_SIDE),
                common.get("scaleH").integer(0, 0, MAX_SIDE));

        records.all("page").forEach(this::addPage);
        int highest = records.all("char").stream()
                .mapToInt(glyph -> id(glyph.get("id")))
                .max()
                .orElseThrow(() -> lacks("characters"));
        IntUnaryOperator codePoints = Charsets.of(info, highest);
        boolean packed = common.get("packed").flag(false);
        records.all("char").forEach(glyph -> addGlyph(glyph, codePoints.applyAsInt(id(glyph.get("id"))), packed));
        if (glyphs.values().stream().noneMatch(glyph -> glyph.drawing().isVisible())) {
            throw lacks("character with a picture");
        }
        addBlanks(file.whole());
        records.all("kerning").forEach(pair -> addKerning(pair, codePoints));
    }

    /** No glyph moves by the padding, so one that is not four whole numbers counts as none. */
    private void addMeasures(DocumentNode info, Optional<DocumentNode> metrics) {
        String stated = info.get("padding").text("").replace(" ", "");
        String padding = stated.matches("-?\\d{1,4}(,-?\\d{1,4}){3}") ? stated : "0,0,0,0";
        Stream.of(padding.split(",")).map(Float::valueOf).forEach(measures::add);
        metrics.ifPresent(
                line -> METRICS.forEach(key -> measures.add(line.get(key).number(0, -LONGEST, LONGEST))));
    }

    private void addPage(DocumentNode page) {
        int id = page.get("id").integer(pages.size(), 0, MOST_PAGES - 1);
        if (pages.put(id, new PageFile(page.where(), page.get("file").text())) != null) {
            throw new BakeException(page.where(), "this is a second page " + id, "give each page an id of its own");
        }
    }

    private void addGlyph(DocumentNode glyph, int codePoint, boolean packed) {
        int width = length(glyph.get("width"), 0);
        int height = length(glyph.get("height"), 0);
        Drawing drawing = width == 0 || height == 0
                ? blank()
                : new Drawing(
                        pages.size() == 1 ? pages.firstKey() : glyph.get("page").integer(0, 0, MOST_PAGES - 1),
                        new Area(length(glyph.get("x"), 0), length(glyph.get("y"), 0), width, height),
                        packed ? glyph.get("chnl").integer(ALL_CHANNELS, 0, ALL_CHANNELS) : ALL_CHANNELS);
        if (drawing.isVisible() && !pages.containsKey(drawing.page())) {
            throw new BakeException(
                    glyph.where(),
                    "this character is on page " + drawing.page() + ", which the file does not name",
                    "export the font again");
        }
        if (codePoint != Charsets.NONE) {
            glyphs.put(
                    codePoint <= 0 ? MISSING : codePoint,
                    new Glyph(
                            glyph.where(),
                            drawing,
                            length(glyph.get("xoffset"), -LONGEST),
                            length(glyph.get("yoffset"), base - LONGEST) - base,
                            length(glyph.get("xadvance"), -LONGEST)));
        }
    }

    /** As in libGDX, an unknown character takes no room, and a missing space is as wide as {@code l} or the first glyph. */
    private void addBlanks(Location file) {
        int space = Optional.ofNullable(glyphs.get((int) 'l'))
                .or(() -> glyphs.tailMap(0).values().stream()
                        .filter(glyph -> glyph.drawing().isVisible())
                        .findFirst())
                .map(Glyph::advance)
                .orElse(0);
        glyphs.putIfAbsent((int) ' ', new Glyph(file, blank(), 0, 0, space));
        glyphs.putIfAbsent(MISSING, new Glyph(file, blank(), 0, 0, 0));
    }

    private void addKerning(DocumentNode pair, IntUnaryOperator codePoints) {
        int first = codePoints.applyAsInt(id(pair.get("first")));
        int second = codePoints.applyAsInt(id(pair.get("second")));
        int amount = length(pair.get("amount"), -LONGEST);
        if (amount != 0 && Math.min(first, second) > 0 && glyphs.containsKey(first) && glyphs.containsKey(second)) {
            kerning.computeIfAbsent(first, unseen -> new TreeMap<>()).put(second, amount);
        }
    }

    private static Drawing blank() {
        return new Drawing(0, new Area(0, 0, 0, 0), ALL_CHANNELS);
    }

    /** Some exporters write -1 without its sign, as 4294967295. */
    private static int id(DocumentNode id) {
        return id.whole() == 0xFFFF_FFFFL ? MISSING : id.integer(MISSING, Character.MAX_CODE_POINT);
    }

    /** Some exporters write fractions. */
    private static int length(DocumentNode node, int least) {
        long length = Math.round(node.number());
        if (length < least || length > LONGEST) {
            throw node.wrong("a number from " + least + " to " + LONGEST);
        }
        return (int) length;
    }

    private static BakeException lacks(String what) {
        return new BakeException(
                "this font has no " + what, "export it again, or keep the file as it is with kind = \"raw\"");
    }
}
