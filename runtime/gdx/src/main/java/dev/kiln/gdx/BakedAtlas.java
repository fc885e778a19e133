package dev.kiln.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Array;
import dev.kiln.gdx.Sheet.Slot;
import dev.kiln.pack.Key;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A libGDX atlas with a region for each frame of some sprites. */
final class BakedAtlas extends TextureAtlas implements Loaded {
    private static final String COPIES_STAY = "libGDX cannot update a NinePatch, a drawable, a Skin's sprite or a"
            + " new Sprite(region), which hold copies of the old region; make those again when update() returns true";
    private static final String UNTRIMMED_SPRITES_STAY = ", and also a Sprite whose picture had no margins until now";

    private final String name;
    private final Supplier<Contents> contents;
    private final boolean trimmed;
    private final LivePack pack;
    private final Uploads uploads;

    /** Also those that an edit has removed, which the game may still draw, and which the next may bring back. */
    private final Map<FrameId, Region> known = new HashMap<>();

    private boolean disposed;

    /** The sprites, and what an imported file says of those that are its regions. */
    record Contents(List<Key<dev.kiln.pack.texture.Sprite>> sprites, List<ImportedRegion> imported) {
        static Contents of(Atlas atlas) {
            return new Contents(atlas.sprites(), ImportedRegion.allOf(atlas));
        }
    }

    private record FrameId(String sprite, int frame) {}

    private record Wanted(RegionSpec spec, Cut cut) {}

    /** A region that an edit can move, together with the copies and the sprites that the atlas made of it. */
    private static final class Region extends AtlasRegion {
        private final Set<AtlasRegion> copies = weakSet();
        private final Set<Sprite> sprites = weakSet();
        private RegionSpec spec;
        private Slot slot;

        Region(RegionSpec spec, Slot slot) {
            super(slot.sheet().texture(), 0, 0, 1, 1);
            this.spec = spec;
            this.slot = slot;
            spec.applyTo(this, slot);
        }

        /** Any thread may make sprites from a libGDX atlas, and the game never says when it has done with one. */
        private static <T> Set<T> weakSet() {
            return Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
        }

        void become(RegionSpec nextSpec, Slot nextSlot) {
            if (!nextSpec.equals(spec) || !nextSlot.equals(slot)) {
                SpriteFollower follower = new SpriteFollower(spec, slot, nextSpec, nextSlot);
                sprites.removeIf(sprite -> !follower.follow(sprite));
                spec = nextSpec;
                slot = nextSlot;
                spec.applyTo(this, slot);
                copies.forEach(copy -> spec.applyTo(copy, slot));
            }
        }
    }

    /** @param trimmed whether regions leave out the margins that the bake did, and have offsets instead */
    BakedAtlas(String name, Supplier<Contents> contents, boolean trimmed, LivePack pack, Uploads uploads) {
        this.name = name;
        this.contents = contents;
        this.trimmed = trimmed;
        this.pack = pack;
        this.uploads = uploads;
        try {
            refresh();
        } catch (RuntimeException refused) {
            dispose();
            throw refused;
        }
    }

    @Override
    public void refresh() {
        Map<FrameId, Wanted> wanted = read();
        Map<FrameId, Slot> kept = refillSlots(wanted);
        Set<Cut> homeless = new LinkedHashSet<>();
        wanted.forEach((id, each) -> {
            if (!kept.containsKey(id)) {
                homeless.add(each.cut);
            }
        });
        Map<Cut, Slot> placed = SheetLayout.place(name, homeless, uploads);
        placed.values().forEach(slot -> getTextures().add(slot.sheet().texture()));

        List<AtlasRegion> regions = new ArrayList<>();
        Set<String> changes = new LinkedHashSet<>();
        wanted.forEach((id, each) -> {
            Slot slot = Objects.requireNonNull(kept.getOrDefault(id, placed.get(each.cut)));
            Region region = known.computeIfAbsent(id, absent -> new Region(each.spec, slot));
            if (!slot.equals(region.slot) || !each.spec.hasBordersOf(region.spec)) {
                changes.add(id.sprite() + " changed " + each.spec.changeSince(region.spec));
            }
            region.become(each.spec, slot);
            regions.add(region);
        });
        list(regions);
        if (!changes.isEmpty()) {
            changes.forEach(change -> Gdx.app.log(GdxAssets.LOG_TAG, change));
            Gdx.app.log(GdxAssets.LOG_TAG, COPIES_STAY + (trimmed ? UNTRIMMED_SPRITES_STAY : ""));
        }
    }

    private Map<FrameId, Wanted> read() {
        Map<FrameId, Wanted> wanted = new LinkedHashMap<>();
        Contents now = contents.get();
        for (ImportedRegion region : now.imported()) {
            var sprite = pack.get(region.sprite());
            Page page = pack.page(sprite.frame().page().name());
            Cut cut = Cut.of(
                    sprite.frame(), page, page.sampling.repeating(region.repeatsX(), region.repeatsY()), trimmed);
            RegionName stated = new RegionName(region.name(), region.index());
            RegionSpec spec = RegionSpec.of(stated, region.fields(), sprite, sprite.frame(), cut);
            wanted.put(new FrameId(sprite.name(), 0), new Wanted(spec, cut));
        }
        for (var key : now.sprites()) {
            var sprite = pack.get(key);
            for (int i = 0; i < sprite.frames().size(); i++) {
                wanted.computeIfAbsent(new FrameId(key.name(), i), id -> wanted(sprite, id.frame()));
            }
        }
        return wanted;
    }

    private Wanted wanted(dev.kiln.pack.texture.Sprite sprite, int index) {
        SpriteFrame frame = sprite.frames().get(index);
        Page page = pack.page(frame.page().name());
        Cut cut = Cut.of(frame, page, page.sampling, trimmed);
        return new Wanted(RegionSpec.of(RegionName.of(name, sprite, index), List.of(), sprite, frame, cut), cut);
    }

    /** Leaves each picture that has kept its shape in its slot. Equal pictures share one, and leave it when they part. */
    private Map<FrameId, Slot> refillSlots(Map<FrameId, Wanted> wanted) {
        Map<Slot, Map<FrameId, Cut>> claims = new HashMap<>();
        wanted.forEach((id, each) -> {
            Region region = known.get(id);
            if (region != null && each.spec.hasShapeOf(region.spec)) {
                claims.computeIfAbsent(region.slot, absent -> new HashMap<>()).put(id, each.cut);
            }
        });
        claims.values().removeIf(claim -> claim.values().stream().distinct().count() > 1);

        Map<Sheet, Map<Slot, Cut>> edits = new HashMap<>();
        claims.forEach((slot, claim) -> edits.computeIfAbsent(slot.sheet(), absent -> new HashMap<>())
                .put(slot, claim.values().iterator().next()));
        edits.entrySet().removeIf(edit -> !edit.getKey().refill(edit.getValue()));

        Map<FrameId, Slot> kept = new HashMap<>();
        claims.forEach((slot, claim) -> {
            if (edits.containsKey(slot.sheet())) {
                claim.keySet().forEach(id -> kept.put(id, slot));
            }
        });
        return kept;
    }

    /** Lists the regions by index, as libGDX does, and then those that the game has added. */
    private void list(List<AtlasRegion> all) {
        all.sort(Comparator.comparingInt(region -> region.index < 0 ? Integer.MAX_VALUE : region.index));
        Array<AtlasRegion> listed = getRegions();
        for (int i = 0; i < listed.size; i++) {
            if (!(listed.get(i) instanceof Region)) {
                all.add(listed.get(i));
            }
        }
        listed.clear();
        all.forEach(listed::add);
    }

    @Override
    public Array<AtlasRegion> findRegions(String wanted) {
        return track(super.findRegions(wanted), region -> region.name.equals(wanted), region -> region.copies);
    }

    @Override
    public Array<Sprite> createSprites() {
        return track(super.createSprites(), region -> true, region -> region.sprites);
    }

    @Override
    public Array<Sprite> createSprites(String wanted) {
        return track(super.createSprites(wanted), region -> region.name.equals(wanted), region -> region.sprites);
    }

    @Override
    public @Nullable Sprite createSprite(String wanted) {
        Sprite sprite = super.createSprite(wanted);
        if (pack.isWatched() && findRegion(wanted) instanceof Region region) {
            region.sprites.add(sprite);
        }
        return sprite;
    }

    @Override
    public @Nullable Sprite createSprite(String wanted, int index) {
        Sprite sprite = super.createSprite(wanted, index);
        if (pack.isWatched() && findRegion(wanted, index) instanceof Region region) {
            region.sprites.add(sprite);
        }
        return sprite;
    }

    /** Has each region remember what libGDX made of it: one thing for each region that matches, in their order. */
    private <T> Array<T> track(Array<T> made, Predicate<AtlasRegion> matches, Function<Region, Set<T>> tracked) {
        Array<AtlasRegion> listed = getRegions();
        for (int i = 0, next = 0; pack.isWatched() && next < made.size; i++) {
            if (matches.test(listed.get(i))) {
                if (listed.get(i) instanceof Region region) {
                    tracked.apply(region).add(made.get(next));
                }
                next++;
            }
        }
        return made;
    }

    @Nullable
    AtlasRegion frame(String sprite, int frame) {
        return known.get(new FrameId(sprite, frame));
    }

    boolean isTrimmed() {
        return trimmed;
    }

    @Override
    public boolean isDisposed() {
        return disposed;
    }

    @Override
    public void dispose() {
        disposed = true;
        super.dispose();
    }
}
