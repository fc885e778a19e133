package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.atlas.AtlasPage.Spot;
import dev.kiln.pipeline.kinds.atlas.CellManifest.Cell;
import dev.kiln.pipeline.kinds.atlas.Payloads.Placed;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.packing.Packer;
import dev.kiln.pipeline.kinds.packing.Packing;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lays out one atlas from its sources' manifests, then emits its pages, sprites and animations. */
public final class AtlasLinker {
    /** Pages are painted in parallel, up to this many texels at a time. */
    private static final long TEXELS_IN_FLIGHT = 1 << 24;

    private final String name;
    private final BakeContext context;
    private final List<AtlasPage> pages = new ArrayList<>();

    /** A source, with the spot of each of its cells once they are known. */
    private record Member(Part part, CellManifest manifest, List<Spot> spots) {
        List<Placed> placed(List<Cutout> frames) {
            List<Placed> placed = new ArrayList<>(frames.size());
            for (Cutout frame : frames) {
                placed.add(new Placed(frame, spots.get(frame.cell())));
            }
            return placed;
        }
    }

    private record Run(Clip clip, List<Placed> frames) {}

    private AtlasLinker(String name, BakeContext context) {
        this.name = name;
        this.context = context;
    }

    /**
     * Links the {@linkplain Cutter#contribution contributions} to a group. Sources with no {@code atlas.name} get pages
     * in the same way, and no atlas entry.
     */
    public static void link(String group, List<Part> parts, BakeContext context) {
        AtlasLinker linker = new AtlasLinker(group, context);
        List<String> sprites = linker.link(parts);
        if (parts.stream()
                .anyMatch(part -> !part.settings().get(AtlasOptions.NAME).isEmpty())) {
            linker.emitAtlas(sprites, List.of());
        }
    }

    /** Links what was cut from another packer's file, which is an atlas even if it has no sprites. */
    public static void linkImported(String file, List<Part> parts, List<ImportedRegion> regions, BakeContext context) {
        AtlasLinker linker = new AtlasLinker(file, context);
        linker.emitAtlas(linker.link(parts), regions);
    }

    /** Returns the names of the sprites. */
    private List<String> link(List<Part> parts) {
        List<Member> members = context.parallel(
                parts.size(), i -> new Member(parts.get(i), CellManifest.read(parts.get(i)), new ArrayList<>(1)));
        Map<AtlasOptions, List<Member>> alike = new LinkedHashMap<>();
        Map<Settings, List<Member>> bySettings = new IdentityHashMap<>();
        for (Member member : members) {
            bySettings
                    .computeIfAbsent(
                            member.part().settings(),
                            settings -> alike.computeIfAbsent(AtlasOptions.of(settings), unseen -> new ArrayList<>()))
                    .add(member);
        }
        alike.forEach(this::layOut);
        emitPages();
        List<String> sprites = new ArrayList<>();
        context.parallel(members.size(), i -> emitSprites(members.get(i))).forEach(sprites::addAll);
        emitAnimations(members);
        return sprites;
    }

    private void emitAtlas(List<String> sprites, List<ImportedRegion> regions) {
        context.emit(name, Atlas.KIND, Payloads.atlas(pages, sprites, regions));
    }

    private void layOut(AtlasOptions options, List<Member> members) {
        int unit = options.unit();
        int longest = 1;
        Map<Cell, Integer> numbers = new HashMap<>();
        List<Size> sizes = new ArrayList<>();
        for (Member member : members) {
            for (Cell cell : member.manifest().cells()) {
                if (numbers.putIfAbsent(cell, sizes.size()) == null) {
                    sizes.add(new Size(cell.width() / unit, cell.height() / unit));
                    longest = Math.max(longest, Math.max(cell.width(), cell.height()));
                }
            }
        }
        // Only a sprite outside any atlas can be larger than atlas.size.
        int side = longest <= options.side() ? options.side() : Integer.highestOneBit(2 * longest - 1);
        Packing packing =
                new Packer(side / unit, options.rotate(), options.texture().needsPowersOfTwo()).pack(sizes);

        int firstPage = pages.size();
        for (Size size : packing.pages()) {
            pages.add(new AtlasPage(
                    name + "@page" + pages.size(), new Size(size.width() * unit, size.height() * unit), options));
        }
        List<Spot> spots = new ArrayList<>();
        for (Member member : members) {
            int offset = member.part().size() - member.manifest().pixelBytes();
            for (Cell cell : member.manifest().cells()) {
                int number = numbers.getOrDefault(cell, 0);
                if (number == spots.size()) {
                    Place place = packing.places().get(number);
                    AtlasPage page = pages.get(firstPage + place.page());
                    spots.add(page.place(
                            cell, member.part(), offset, place.x() * unit, place.y() * unit, place.rotated()));
                }
                member.spots().add(spots.get(number));
                offset += cell.byteSize();
            }
        }
    }

    private void emitPages() {
        long largest =
                pages.stream().mapToLong(page -> page.size().area()).max().orElse(1);
        int atOnce = (int) Math.max(1, Math.min(pages.size(), TEXELS_IN_FLIGHT / largest));
        for (int first = 0; first < pages.size(); first += atOnce) {
            List<AtlasPage> batch = pages.subList(first, Math.min(pages.size(), first + atOnce));
            context.parallel(batch.size(), i -> {
                batch.get(i).emit(context);
                return i;
            });
        }
    }

    private List<String> emitSprites(Member member) {
        List<String> names = new ArrayList<>();
        for (SpritePlan sprite : member.manifest().sprites()) {
            context.emit(sprite.name(), Sprite.KIND, Payloads.sprite(sprite, member.placed(sprite.frames())));
            names.add(sprite.name());
        }
        return names;
    }

    private void emitAnimations(List<Member> members) {
        Map<String, List<Run>> animations = new TreeMap<>();
        for (Member member : members) {
            for (Clip clip : member.manifest().clips()) {
                animations
                        .computeIfAbsent(clip.name(), unseen -> new ArrayList<>())
                        .add(new Run(clip, member.placed(clip.frames())));
            }
        }
        animations.forEach((animation, runs) -> {
            runs.sort(Comparator.comparingInt((Run run) -> run.clip().number().length())
                    .thenComparing(run -> run.clip().number()));
            Clip first = runs.get(0).clip();
            List<Placed> frames =
                    runs.stream().flatMap(run -> run.frames().stream()).toList();
            context.emit(animation, Animation.KIND, Payloads.animation(frames, first.direction(), first.repeat()));
        });
    }
}
