package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.document.JsonDocument;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Mark;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Alpha;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Page;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Sequence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the JSON of TexturePacker, with its exports for Phaser and PixiJS, and Aseprite's, which is modelled on it. */
final class JsonSheet {
    private static final Pattern FRAME = Pattern.compile("\"frame\"\\s*:\\s*\\{\\s*\"[xywh]\"");
    private static final int MOST_FILES = 256;

    private final List<Page> pages = new ArrayList<>();
    private final List<Region> regions = new ArrayList<>();
    private final List<Sequence> sequences = new ArrayList<>();

    private JsonSheet() {}

    /** Whether text has the object that places a frame. */
    static boolean isIn(String text) {
        return text.contains("\"frames\"") && FRAME.matcher(text).find();
    }

    /** The files of a multipack, which name each other, are all read as the first by name. The others give nothing. */
    static Optional<ImportedSheet> read(SourceFile file, PageFiles files, ImportContext context) {
        List<DocumentNode> roots = new ArrayList<>(List.of(parse(file)));
        JsonSheet sheet = new JsonSheet();
        for (SourceFile other : related(roots.get(0), files)) {
            DocumentNode root = parse(other);
            if (other.name().compareTo(file.name()) < 0
                    && related(root, files).stream()
                            .anyMatch(each -> each.name().equals(file.name()))) {
                // If the other file is imported, it absorbs this step with its warning.
                context.warn(
                        file.whole(),
                        "this is a part of the multipack " + other.name() + ", which is not imported",
                        "give that kind = \"atlas\" too");
                return Optional.empty();
            }
            roots.add(root);
        }
        roots.stream().skip(1).forEach(root -> context.absorb(root.file()));
        roots.forEach(sheet::addPages);
        if (sheet.regions.isEmpty()) {
            throw new BakeException("the sheet has no frames", "export it again, or exclude it");
        }
        sheet.addAnimations(roots);
        sheet.addTags(roots.get(0));
        return Optional.of(new ImportedSheet(sheet.pages, sheet.regions, sheet.sequences, marks(roots.get(0))));
    }

    private static DocumentNode parse(SourceFile file) {
        return JsonDocument.parse(file, PageFiles.checkSize(file).bytes(), Set.of());
    }

    private static Collection<SourceFile> related(DocumentNode root, PageFiles files) {
        DocumentNode paths = root.get("meta").get("related_multi_packs");
        if (paths.items().size() >= MOST_FILES) {
            throw new BakeException(
                    paths.where(), "the multipack has over " + MOST_FILES + " files", "pack it on larger pages");
        }
        Map<String, SourceFile> related = new TreeMap<>();
        for (DocumentNode path : paths.items()) {
            SourceFile file = files.get("sheet", path.text(), path.where());
            related.put(file.name(), file);
        }
        related.remove(root.file().name());
        return related.values();
    }

    private void addPages(DocumentNode root) {
        if (root.has("textures")) {
            root.get("textures").items().forEach(texture -> addPage(texture, texture.get("frames")));
        } else {
            addPage(root.get("meta"), root.get("frames"));
        }
    }

    private void addPage(DocumentNode meta, DocumentNode frames) {
        String fileName = PageFiles.fileName(meta.file().name());
        // For PixiJS, TexturePacker can add a query that keeps a browser from using an old copy.
        String image = meta.get("image").text(PageFiles.stem(fileName) + ".png").replaceFirst("\\?.*", "");
        boolean isAseprites = meta.get("app").text("").contains("aseprite");
        Page page = new Page(
                meta.where(),
                image,
                Optional.of(meta.get("size")).filter(DocumentNode::exists).map(JsonSheet::size),
                isAseprites ? Alpha.STRAIGHT : Alpha.UNSTATED,
                "",
                false,
                Map.of());
        pages.add(page);
        if (!frames.isObject() && !frames.isArray()) {
            throw frames.wrong("a list or an object");
        }
        List<DocumentNode> all = frames.members();
        Function<DocumentNode, String> nameOf =
                frame -> frames.isObject() ? frame.key() : frame.get("filename").text("");
        Map<String, Long> uses = all.stream().collect(Collectors.groupingBy(nameOf, Collectors.counting()));
        for (DocumentNode frame : all) {
            // Aseprite names frames by a pattern, which need not have the frame's number in it.
            String name = nameOf.apply(frame);
            boolean numbered = frame.has("duration") && uses.getOrDefault(name, 0L) > 1;
            regions.add(region(
                    frame, name.isEmpty() ? "frame" : name, numbered ? regions.size() : ImportedSheet.NO_INDEX, page));
        }
    }

    private static Region region(DocumentNode frame, String name, int index, Page page) {
        if (frame.has("triangles")) {
            throw new BakeException(
                    frame.where(),
                    Documents.quote(name) + " is packed as a polygon, so its rectangle may hold parts of others",
                    "export the sheet with the trim mode Trim and the algorithm MaxRects");
        }
        Area packed = area(frame.get("frame"), 0);
        Area kept = frame.has("spriteSourceSize")
                ? area(frame.get("spriteSourceSize"), -MAX_SIDE)
                : new Area(0, 0, packed.width(), packed.height());
        int padding = packed.width() - kept.width();
        if (padding > 0
                && padding % 2 == 0
                && padding == packed.height() - kept.height()
                && kept.width() > 0
                && kept.height() > 0) {
            // Aseprite counts its inner padding as a part of the frame.
            packed = new Area(packed.x() + padding / 2, packed.y() + padding / 2, kept.width(), kept.height());
        }
        Size size = frame.has("sourceSize") ? size(frame.get("sourceSize")) : new Size(0, 0);
        Area canvas = new Area(-kept.x(), -kept.y(), size.width(), size.height());
        return new Region(
                frame.where(),
                name,
                index,
                page,
                packed,
                frame.get("rotated").flag(false) ? 270 : 0,
                canvas,
                ninePatch(frame, size.area() > 0 ? size : new Size(packed.width(), packed.height())),
                Optional.of(frame.get("pivot").or(frame.get("anchor")))
                        .filter(DocumentNode::exists)
                        .map(pivot -> new Point(
                                pivot.get("x").number(0, -16, 16),
                                pivot.get("y").number(0, -16, 16))),
                Math.max(1, frame.get("duration").integer(Artwork.USUAL_MILLISECONDS, 0, Character.MAX_VALUE)),
                List.of());
    }

    private static Optional<NinePatch> ninePatch(DocumentNode frame, Size size) {
        DocumentNode sides = frame.get("borders");
        if (!sides.exists() && !frame.has("scale9Borders")) {
            return Optional.empty();
        }
        Insets borders = sides.exists()
                ? new Insets(
                        length(sides, "left"), length(sides, "top"), length(sides, "right"), length(sides, "bottom"))
                : around(frame.get("scale9Borders"), size);
        DocumentNode content = frame.get("scale9Paddings");
        return Optional.of(new NinePatch(borders, content.exists() ? around(content, size) : borders));
    }

    private void addAnimations(List<DocumentNode> roots) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < regions.size(); i++) {
            places.putIfAbsent(regions.get(i).name(), i);
        }
        Map<String, DocumentNode> animations = new LinkedHashMap<>();
        for (DocumentNode root : roots) {
            if (root.get("animations").isObject()) {
                root.get("animations").fields().forEach(animations::putIfAbsent);
            }
        }
        animations.forEach((name, frames) -> {
            List<Integer> steps = new ArrayList<>();
            for (DocumentNode frame : frames.items()) {
                steps.add(Optional.ofNullable(places.get(frame.text()))
                        .orElseThrow(() -> frame.wrong("the names of frames of this sheet")));
            }
            if (!steps.isEmpty()) {
                sequences.add(new Sequence(frames.where(), name, steps));
            }
        });
    }

    private void addTags(DocumentNode root) {
        List<Integer> all = IntStream.range(0, regions.size()).boxed().toList();
        sequences.addAll(
                AsepriteTags.sequences(root.get("meta").get("frameTags").items(), regions));
        if (sequences.isEmpty()
                && all.size() > 1
                && root.get("frames").members().stream().anyMatch(frame -> frame.has("duration"))) {
            sequences.add(new Sequence(root.where(), "all", all));
        }
    }

    /** A slice's centre and pivot are measured from its own corner. */
    private static List<Mark> marks(DocumentNode root) {
        List<Mark> marks = new ArrayList<>();
        for (DocumentNode slice : root.get("meta").get("slices").items()) {
            for (DocumentNode key : slice.get("keys").items()) {
                Area area = area(key.get("bounds"), -MAX_SIDE);
                Size size = new Size(area.width(), area.height());
                marks.add(new Mark(
                        slice.get("name").text(""),
                        key.get("frame").integer(0, 0, Artwork.MOST_FRAMES),
                        area,
                        Optional.of(key.get("center"))
                                .filter(DocumentNode::exists)
                                .map(centre -> around(centre, size))
                                .filter(borders -> borders.left() + borders.right() < size.width()
                                        && borders.top() + borders.bottom() < size.height()),
                        Optional.of(key.get("pivot"))
                                .filter(DocumentNode::exists)
                                .map(pivot -> new Point(
                                        area.x() + pivot.get("x").integer(-MAX_SIDE, MAX_SIDE),
                                        area.y() + pivot.get("y").integer(-MAX_SIDE, MAX_SIDE)))));
            }
        }
        return marks;
    }

    /** What is left of a picture around a rectangle. */
    private static Insets around(DocumentNode rectangle, Size size) {
        Area inner = area(rectangle, -MAX_SIDE);
        return new Insets(
                Math.max(0, inner.x()),
                Math.max(0, inner.y()),
                Math.max(0, size.width() - inner.x() - inner.width()),
                Math.max(0, size.height() - inner.y() - inner.height()));
    }

    private static Area area(DocumentNode node, int least) {
        return new Area(
                node.get("x").integer(least, MAX_SIDE),
                node.get("y").integer(least, MAX_SIDE),
                length(node, "w"),
                length(node, "h"));
    }

    private static Size size(DocumentNode node) {
        return new Size(length(node, "w"), length(node, "h"));
    }

    private static int length(DocumentNode node, String key) {
        return node.get(key).integer(0, MAX_SIDE);
    }
}
