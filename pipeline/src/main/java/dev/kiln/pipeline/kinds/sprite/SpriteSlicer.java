package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.atlas.Cutout;
import dev.kiln.pipeline.kinds.atlas.Cutter;
import dev.kiln.pipeline.kinds.atlas.SpritePlan;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Mark;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.Downsampler;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Cuts an artwork into sprites: the whole of it first, and then its slices. */
public final class SpriteSlicer {
    private static final Point CORNER = new Point(0, 0);

    private final Artwork artwork;
    private final Settings settings;
    private final Cutter cutter;
    private final Size size;
    private Optional<Area> packed = Optional.empty();

    public SpriteSlicer(Artwork artwork, Settings settings, Cutter cutter) {
        this.artwork = artwork;
        this.settings = settings;
        this.cutter = cutter;
        size = Downsampler.fit(artwork.size(), settings.get(TextureOptions.MAX_SIZE));
    }

    /** Trims to what another packer kept, unless the artwork is shrunk. */
    public void trimTo(Area area) {
        packed = Optional.of(area);
    }

    /** @param guides the nine-patch that the file's guides gave */
    public List<SpritePlan> cut(String name, Optional<NinePatch> guides, SubAssetNames names) {
        Optional<NinePatch> patch = ninePatch(guides).map(each -> scaled(each, size));
        TreeMap<Integer, Point> pivots = pivots();
        List<Cutout> frames = new ArrayList<>();
        List<SpritePlan> sprites = new ArrayList<>();
        for (int index = 0; index < artwork.frameCount(); index++) {
            RgbaImage frame = Downsampler.shrink(
                    artwork.frame(index), size, cutter.texture().alpha());
            if (index == 0) {
                cutSlices(frame, names, sprites);
            }
            Point pivot = pivots.isEmpty() ? CORNER : pivots.getOrDefault(pivots.floorKey(index), CORNER);
            frames.add(cutter.cut(frame, kept(frame, patch).or(this::packed), index, pivot, milliseconds(index)));
        }
        sprites.add(0, new SpritePlan(name, artwork.size(), frames, patch, slices()));
        return sprites;
    }

    /** A nine-patch is never trimmed. */
    private static Optional<Area> kept(RgbaImage picture, Optional<NinePatch> patch) {
        return patch.map(any -> new Area(0, 0, picture.width(), picture.height()));
    }

    private Optional<Area> packed() {
        return size.equals(artwork.size()) ? packed : Optional.empty();
    }

    private int milliseconds(int frame) {
        return settings.get(SpriteSettings.FRAME_TIME)
                .orElse(artwork.milliseconds().get(frame));
    }

    /** Takes the nine-patch from the settings, or else from the guides, or else from a slice that covers the canvas. */
    private Optional<NinePatch> ninePatch(Optional<NinePatch> guides) {
        Size whole = artwork.size();
        Optional<Insets> borders = settings.get(SpriteSettings.NINE_PATCH);
        if (borders.isPresent()) {
            Insets set = borders.get();
            if (set.left() + set.right() >= whole.width() || set.top() + set.bottom() >= whole.height()) {
                throw new BakeException(
                        "the borders of sprite.nine-patch leave nothing of " + whole + " pixels to stretch",
                        "make them narrower");
            }
            return Optional.of(new NinePatch(set, set));
        }
        for (Mark mark : artwork.marks()) {
            if (mark.borders().isPresent() && mark.area().equals(new Area(0, 0, whole.width(), whole.height()))) {
                return ninePatch(mark);
            }
        }
        return guides;
    }

    private static Optional<NinePatch> ninePatch(Mark mark) {
        return mark.borders().map(borders -> new NinePatch(borders, borders));
    }

    /** The pivot from each frame on: from the settings, or else from the first slice that has one. */
    private TreeMap<Integer, Point> pivots() {
        TreeMap<Integer, Point> pivots = new TreeMap<>();
        Optional<Point> set = settings.get(SpriteSettings.PIVOT);
        if (set.isPresent()) {
            pivots.put(0, new Point(set.get().x() * size.width(), set.get().y() * size.height()));
            return pivots;
        }
        String chosen = null;
        for (Mark mark : artwork.marks()) {
            if (mark.pivot().isPresent() && (chosen == null || chosen.equals(mark.name()))) {
                pivots.put(
                        chosen == null ? 0 : mark.frame(), scaled(mark.pivot().get()));
                chosen = mark.name();
            }
        }
        return pivots;
    }

    /**
     * Cuts out slices as sprites. All slices of a still picture count; those of an animation are hit boxes unless they
     * are nine-patches.
     */
    private void cutSlices(RgbaImage frame, SubAssetNames names, List<SpritePlan> sprites) {
        long pixels = 0;
        for (Mark mark : artwork.marks()) {
            Area area = scaled(mark.area());
            if (mark.frame() > 0
                    || area.width() < 1
                    || area.height() < 1
                    || artwork.frameCount() > 1 && mark.borders().isEmpty()) {
                continue;
            }
            Size original = Size.checked(mark.area().width(), mark.area().height());
            pixels += original.area();
            if (pixels > Artwork.MOST_PIXELS) {
                throw new BakeException("the slices come to over " + Artwork.MOST_PIXELS + " pixels", "split the file");
            }
            RgbaImage part = new RgbaImage(area.width(), area.height());
            part.paste(frame, -area.x(), -area.y());
            Point pivot = mark.pivot()
                    .map(this::scaled)
                    .map(at -> new Point(at.x() - area.x(), at.y() - area.y()))
                    .orElse(CORNER);
            Optional<NinePatch> patch = ninePatch(mark).map(each -> scaled(each, part.size()));
            Cutout cutout = cutter.cut(part, kept(part, patch), 0, pivot, milliseconds(0));
            sprites.add(new SpritePlan(names.take(mark.name()), original, List.of(cutout), patch, List.of()));
        }
    }

    private List<Slice> slices() {
        List<Slice> slices = new ArrayList<>();
        for (Mark mark : artwork.marks()) {
            Area area = scaled(mark.area());
            Point pivot = mark.pivot().map(this::scaled).orElse(new Point(area.x(), area.y()));
            slices.add(new Slice(
                    mark.name(), mark.frame(), area.x(), area.y(), area.width(), area.height(), (int) pivot.x(), (int)
                            pivot.y()));
        }
        if (slices.size() > 1) {
            slices.sort(Comparator.comparing(Slice::name).thenComparingInt(Slice::firstFrame));
        }
        return slices;
    }

    private Point scaled(Point point) {
        return new Point(
                point.x() * size.width() / artwork.size().width(),
                point.y() * size.height() / artwork.size().height());
    }

    private Area scaled(Area area) {
        return new Area(across(area.x()), down(area.y()), across(area.width()), down(area.height()));
    }

    private NinePatch scaled(NinePatch patch, Size within) {
        return new NinePatch(scaled(patch.borders(), within), scaled(patch.padding()));
    }

    private Insets scaled(Insets borders, Size within) {
        Insets all = scaled(borders);
        return new Insets(
                all.left(),
                all.top(),
                Math.min(all.right(), within.width() - all.left()),
                Math.min(all.bottom(), within.height() - all.top()));
    }

    private Insets scaled(Insets insets) {
        return new Insets(across(insets.left()), down(insets.top()), across(insets.right()), down(insets.bottom()));
    }

    private int across(int length) {
        return (int) Math.round((double) length * size.width() / artwork.size().width());
    }

    private int down(int length) {
        return (int) Math.round((double) length * size.height() / artwork.size().height());
    }
}
