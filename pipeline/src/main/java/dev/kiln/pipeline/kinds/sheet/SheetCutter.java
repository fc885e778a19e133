package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.kinds.atlas.AtlasLinker;
import dev.kiln.pipeline.kinds.atlas.AtlasOptions;
import dev.kiln.pipeline.kinds.atlas.Clip;
import dev.kiln.pipeline.kinds.atlas.Cutout;
import dev.kiln.pipeline.kinds.atlas.Cutter;
import dev.kiln.pipeline.kinds.atlas.SpritePlan;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Alpha;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Page;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Region;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Sequence;
import dev.kiln.pipeline.kinds.sprite.SpriteSettings;
import dev.kiln.pipeline.kinds.sprite.SpriteSlicer;
import dev.kiln.pipeline.kinds.sprite.SubAssetNames;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a sheet's regions out of their pages, one page at a time, and hands them to the {@link AtlasLinker}. */
final class SheetCutter {
    private static final int USUAL_SIDE = 2048;
    private static final Pattern NUMBERED = Pattern.compile("(.*?)[ _./-]?([0-9]{1,9})(?:\\.[A-Za-z]+)?");

    private final SourceFile source;
    private final ImportedSheet sheet;
    private final SheetSettings settings;
    private final ImportContext context;
    private final SubAssetNames names;
    private final Map<Map<String, Object>, Batch> batches = new LinkedHashMap<>();
    private final List<Cutout> frames = new ArrayList<>();
    private final List<ImportedRegion> imported = new ArrayList<>();

    /** The regions whose pages ask for the same settings. */
    private record Batch(SheetSettings settings, Cutter cutter, List<SpritePlan> sprites, List<Clip> clips) {}

    private record Cuttings(SourceFile source, Settings settings, ByteBuffer contribution) implements Part {
        @Override
        public int size() {
            return contribution.remaining();
        }

        @Override
        public ByteBuffer head(int count) {
            return contribution.slice(0, Math.min(count, size())).order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    SheetCutter(SourceFile source, ImportedSheet sheet, Settings user, ImportContext context) {
        this.source = source;
        this.sheet = sheet;
        this.context = context;
        names = new SubAssetNames(source, context);
        int longest = sheet.regions().stream()
                .mapToInt(region -> region.ninePatch().isPresent() || !user.get(AtlasOptions.TRIM)
                        ? Math.max(region.size().width(), region.size().height())
                        : Math.max(region.packed().width(), region.packed().height()))
                .reduce(USUAL_SIDE, Math::max);
        settings = new SheetSettings(user, Map.of("atlas.size", (long) Integer.highestOneBit(2 * longest - 1)));
    }

    void emit(PageFiles files) {
        Map<Page, List<Region>> byPage = new IdentityHashMap<>();
        sheet.regions().forEach(region -> byPage.computeIfAbsent(region.page(), first -> new ArrayList<>())
                .add(region));
        // All pages are absorbed before any can fail, so that a broken atlas brings no errors about its pages.
        List<SourceFile> images = new ArrayList<>();
        for (Page page : sheet.pages()) {
            images.add(files.get("page", page.path(), page.where()));
            context.absorb(images.get(images.size() - 1));
        }
        for (int i = 0; i < images.size(); i++) {
            Page page = sheet.pages().get(i);
            if (byPage.containsKey(page)) {
                cutPage(page, files.decode(images.get(i)), byPage.getOrDefault(page, List.of()));
            }
        }
        sheet.sequences().forEach(this::addClips);
        if (sheet.sequences().isEmpty() && settings.get(SpriteSettings.NUMBERED)) {
            numbered().forEach(this::addClips);
        }
        List<Part> parts = new ArrayList<>();
        for (Batch batch : batches.values()) {
            parts.add(new Cuttings(
                    source, batch.settings(), batch.cutter().contribution(batch.sprites(), batch.clips())));
        }
        batches.clear();
        if (parts.isEmpty()) {
            context.warn(source.whole(), "this atlas has no regions", "pack it again, or exclude it");
        }
        AtlasLinker.linkImported(source.name(), parts, imported, context);
    }

    private void cutPage(Page page, RgbaImage image, List<Region> regions) {
        page.size()
                .filter(size -> !size.equals(image.size()))
                .ifPresent(size -> context.warn(
                        page.where(),
                        "the page is said to be " + size + " pixels and is " + image.size()
                                + ", so its regions may lie elsewhere",
                        "export the file and its pages again, together, or mend the size"));
        if (page.mayBePolygons()) {
            RegionImages.checkApart(regions, image);
        }
        if (page.alpha() == Alpha.PREMULTIPLIED && !settings.isSet(SheetSettings.PREMULTIPLIED)) {
            PageAlpha.checkWithinAlpha(page, image);
        }
        List<String> spriteNames =
                regions.stream().map(region -> enlist(region, image.size())).toList();
        boolean premultiplied =
                settings.get(SheetSettings.PREMULTIPLIED).orElseGet(() -> PageAlpha.isPremultiplied(page, image));
        Function<Region, RgbaImage> pictures = region -> RegionImages.restore(region, image, premultiplied);
        if (!sheet.marks().isEmpty()) {
            cutWithSlices(batchOf(page), regions, spriteNames, pictures);
            return;
        }
        for (int i = 0; i < regions.size(); i++) {
            Region region = regions.get(i);
            try {
                cut(batchOf(page), region, spriteNames.get(i), pictures.apply(region));
            } catch (BakeException e) {
                throw e.orAt(region.where());
            }
        }
    }

    private void cut(Batch batch, Region region, String name, RgbaImage picture) {
        Artwork still = new Artwork(
                region.size(), List.of(region.milliseconds()), frame -> picture, List.of(), List.of(), List.of());
        Settings own = region.pivot()
                .map(pivot -> batch.settings().with(Map.of(SpriteSettings.PIVOT.key(), List.of(pivot.x(), pivot.y()))))
                .orElse(batch.settings());
        SpriteSlicer slicer = new SpriteSlicer(still, own, batch.cutter());
        Area packed = region.packed();
        if (!own.isSet(AtlasOptions.TRIM) && packed.width() > 0 && packed.height() > 0) {
            slicer.trimTo(new Area(-region.canvas().x(), -region.canvas().y(), packed.width(), packed.height()));
        }
        SpritePlan sprite = slicer.cut(name, region.ninePatch().map(patch -> fitted(patch, region)), names)
                .get(0);
        batch.sprites().add(sprite);
        frames.add(sprite.frames().get(0));
    }

    /** Slices go by frame numbers, so all frames also make one sprite, as they do in an Aseprite file. */
    private void cutWithSlices(
            Batch batch, List<Region> regions, List<String> frameNames, Function<Region, RgbaImage> pictures) {
        Size size = regions.get(0).size();
        if (sheet.pages().size() > 1
                || regions.stream().anyMatch(region -> !region.size().equals(size))) {
            throw new BakeException(
                    "this has slices, and frames of several sizes or pages that they could belong to",
                    "export each Aseprite file as a sheet of its own, or leave out the slices");
        }
        Artwork artwork = new Artwork(
                size,
                regions.stream().map(Region::milliseconds).toList(),
                frame -> pictures.apply(regions.get(frame)),
                List.of(),
                sheet.marks(),
                List.of());
        List<SpritePlan> sprites = new SpriteSlicer(artwork, batch.settings(), batch.cutter())
                .cut(names.takeRegion("frames", source.whole()), Optional.empty(), names);
        SpritePlan whole = sprites.get(0);
        frames.addAll(whole.frames());
        for (int i = 0; i < regions.size(); i++) {
            batch.sprites()
                    .add(new SpritePlan(
                            frameNames.get(i), size, List.of(frames.get(i).alone()), whole.ninePatch(), List.of()));
        }
        batch.sprites().addAll(sprites);
    }

    private NinePatch fitted(NinePatch patch, Region region) {
        Insets borders = patch.borders();
        Size size = region.size();
        if (borders.left() + borders.right() <= size.width() && borders.top() + borders.bottom() <= size.height()) {
            return patch;
        }
        context.warn(
                region.where(),
                "the borders of " + Documents.quote(region.label()) + " overlap in its " + size
                        + " pixels, so they are cut back",
                "make them narrower");
        int left = Math.min(borders.left(), size.width());
        int top = Math.min(borders.top(), size.height());
        return new NinePatch(
                new Insets(
                        left,
                        top,
                        Math.min(borders.right(), size.width() - left),
                        Math.min(borders.bottom(), size.height() - top)),
                patch.padding());
    }

    /** Each frame is a clip, since frames may lie in different batches. The linker joins them by their numbers. */
    private void addClips(Sequence sequence) {
        String label = names.isTaken(sequence.name()) ? sequence.name() + "_all" : sequence.name();
        String name = names.takeRegion(label, sequence.where());
        for (int step = 0; step < sequence.regions().size(); step++) {
            int region = sequence.regions().get(step);
            batchOf(sheet.regions().get(region).page())
                    .clips()
                    .add(new Clip(
                            name,
                            String.valueOf(step),
                            List.of(frames.get(region)),
                            sequence.direction().orElse(settings.get(SpriteSettings.DIRECTION)),
                            sequence.repeat().orElse(settings.get(SpriteSettings.REPEAT))));
        }
    }

    /** The animations of regions whose names end in numbers. */
    private List<Sequence> numbered() {
        Map<String, SortedMap<Integer, Integer>> runs = new TreeMap<>();
        for (int i = 0; i < sheet.regions().size(); i++) {
            Matcher parts = NUMBERED.matcher(sheet.regions().get(i).name());
            if (parts.matches()) {
                runs.computeIfAbsent(parts.group(1).isEmpty() ? "all" : parts.group(1), first -> new TreeMap<>())
                        .putIfAbsent(Integer.valueOf(parts.group(2)), i);
            }
        }
        List<Sequence> sequences = new ArrayList<>();
        runs.forEach((name, run) -> sequences.add(new Sequence(source.whole(), name, List.copyOf(run.values()))));
        return sequences;
    }

    private Batch batchOf(Page page) {
        return batches.computeIfAbsent(page.defaults(), defaults -> {
            SheetSettings own = settings.with(defaults);
            return new Batch(own, new Cutter(own), new ArrayList<>(), new ArrayList<>());
        });
    }

    /** Adds a region to the atlas's list, and returns the name of its sprite. */
    private String enlist(Region region, Size page) {
        String name = names.takeRegion(region.label(), region.where());
        // Where a region is narrower than its page, what repeats is its neighbours, and no game relies on that.
        String repeat = region.degrees() == 0 ? region.page().repeat() : "";
        imported.add(new ImportedRegion(
                Sprite.KIND.key(name),
                region.name().replace('\\', '/'),
                region.index(),
                repeat.contains("x") && region.packed().width() == page.width(),
                repeat.contains("y") && region.packed().height() == page.height(),
                region.fields()));
        return name;
    }
}
