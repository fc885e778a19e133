package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Texture;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One texture of an atlas. Its slots never move, because sprites, nine-patches and skins copy their coordinates: an
 * edited picture is painted into its old slot, wherever the bake has put it since. While the slots are just as a baked
 * page has them, that page is uploaded with no painting.
 */
final class Sheet {
    /** The place of one picture. */
    record Slot(Sheet sheet, int x, int y, int width, int height) {}

    private final String name;
    private final int width;
    private final int height;
    private final Uploads uploads;
    private Map<Slot, Cut> content = new LinkedHashMap<>();
    private @Nullable Texture texture;

    Sheet(String name, int width, int height, Uploads uploads) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.uploads = uploads;
    }

    /** Adds a slot, before the first call of {@link #texture}. */
    Slot add(Cut cut, int x, int y) {
        Slot slot = new Slot(this, x, y, cut.width(), cut.height());
        content.put(slot, cut);
        return slot;
    }

    Texture texture() {
        if (texture == null) {
            texture = upload(content).createTexture();
        }
        return texture;
    }

    /**
     * Puts new pictures, each of its slot's size, in some slots. The others keep theirs.
     *
     * @return false if the pictures cannot share this texture, which is then as it was
     */
    boolean refill(Map<Slot, Cut> edits) {
        Map<Slot, Cut> next = new LinkedHashMap<>(content);
        next.putAll(edits);
        if (next.equals(content)) {
            return true;
        }
        boolean isAlike = next.values().stream().map(Cut::sampling).distinct().count() == 1;
        if (texture == null
                || !isAlike
                || !isBaked(next) && !next.values().stream().allMatch(cut -> cut.page().hasTexels)) {
            return false;
        }
        upload(next).replace(texture);
        content = next;
        return true;
    }

    private boolean isBaked(Map<Slot, Cut> slots) {
        Page page = firstPage(slots);
        return page.width == width
                && page.height == height
                && slots.entrySet().stream().allMatch(slot -> {
                    Cut cut = slot.getValue();
                    return cut.page() == page
                            && cut.isPlain()
                            && cut.x() == slot.getKey().x()
                            && cut.y() == slot.getKey().y();
                });
    }

    private Upload upload(Map<Slot, Cut> slots) {
        if (isBaked(slots)) {
            return uploads.of(firstPage(slots));
        }
        Sampling sampling = slots.values().iterator().next().sampling();
        return uploads.of(name, width, height, sampling, () -> paint(slots, sampling.gutter()));
    }

    private Texels paint(Map<Slot, Cut> slots, int gutter) {
        Map<Page, Texels> sources = new LinkedHashMap<>();
        Texels target = new Texels(width, height);
        // Gutters go first: in a layout that was baked with less padding, they reach into their neighbours.
        for (int reach : new int[] {gutter, 0}) {
            slots.forEach((slot, cut) -> cut.paint(
                    sources.computeIfAbsent(cut.page(), Sheet::premultiplied), target, slot.x(), slot.y(), reach));
        }
        return target;
    }

    private static Texels premultiplied(Page page) {
        var baked = page.view();
        Texels texels = Texels.of(baked, 0);
        return baked.isPremultiplied() || baked.isData() ? texels : texels.premultiply();
    }

    private static Page firstPage(Map<Slot, Cut> slots) {
        return slots.values().iterator().next().page();
    }
}
