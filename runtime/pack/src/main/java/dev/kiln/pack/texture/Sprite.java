package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;
import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.texture.NinePatch.Insets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A picture of one or more frames that lie on pages. {@link SpriteFrame} says how to draw one. */
public final class Sprite implements Picture {
    /** The kind of images in atlases, and of those that have frames, slices, a pivot or a nine-patch. */
    public static final Kind<Sprite> KIND = new Kind<>("sprite", 1, Sprite.class, Sprite::new);

    private final String name;
    private final List<Key<Texture>> pages;
    private final List<SpriteFrame> frames;
    private final List<Slice> slices;
    private final Optional<NinePatch> ninePatch;
    private final int originalWidth;
    private final int originalHeight;

    private Sprite(Entry entry) {
        Struct root = Struct.root(entry, SPRITE_SIZE);
        name = entry.name();
        pages = EntryKeys.pages(root);
        frames = SpriteFrame.allOf(root, pages);
        originalWidth = root.i32(SPRITE_ORIGINAL_WIDTH, "the original width", width(), MAX_SIDE);
        originalHeight = root.i32(SPRITE_ORIGINAL_HEIGHT, "the original height", height(), MAX_SIDE);
        Table marked = root.table(SPRITE_SLICES, SLICE_SIZE);
        slices = marked.count() == 0 ? List.of() : List.copyOf(marked.list(Sprite::readSlice));
        Table patch = root.table(SPRITE_NINE_PATCH, PATCH_SIZE);
        ninePatch = patch.count() == 0 ? Optional.empty() : Optional.of(readPatch(patch.get(0)));
    }

    private static Slice readSlice(Struct record) {
        return new Slice(
                record.name(SLICE_NAME),
                record.i32(SLICE_FRAME),
                record.i32(SLICE_X),
                record.i32(SLICE_Y),
                record.i32(SLICE_WIDTH),
                record.i32(SLICE_HEIGHT),
                record.i32(SLICE_PIVOT_X),
                record.i32(SLICE_PIVOT_Y));
    }

    private NinePatch readPatch(Struct record) {
        Insets borders = insets(record, PATCH_BORDERS);
        if (borders.left() + borders.right() > width() || borders.top() + borders.bottom() > height()) {
            throw record.damaged("the nine-patch is larger than the sprite");
        }
        return new NinePatch(borders, insets(record, PATCH_PADDING));
    }

    private static Insets insets(Struct record, int field) {
        return new Insets(
                record.u16(field + INSET_LEFT),
                record.u16(field + INSET_TOP),
                record.u16(field + INSET_RIGHT),
                record.u16(field + INSET_BOTTOM));
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    @Override
    public int width() {
        return frame().width();
    }

    @Override
    public int height() {
        return frame().height();
    }

    @Override
    public int originalWidth() {
        return originalWidth;
    }

    @Override
    public int originalHeight() {
        return originalHeight;
    }

    /** The textures that hold the frames. */
    public List<Key<Texture>> pages() {
        return pages;
    }

    /** The first frame, which most sprites have alone. */
    public SpriteFrame frame() {
        return frames.get(0);
    }

    /** The frames of an Aseprite file, or the cells of a sheet, row by row. */
    public List<SpriteFrame> frames() {
        return frames;
    }

    /** How the sprite stretches, if it is a nine-patch. Those are never trimmed. Allocates nothing. */
    public Optional<NinePatch> ninePatch() {
        return ninePatch;
    }

    /** The slices of an Aseprite file, by name and then by frame. */
    public List<Slice> slices() {
        return slices;
    }

    /** Where a slice lies in a frame, or null if it is not there. Allocates nothing. */
    public @Nullable Slice slice(String name, int frame) {
        for (int i = slices.size() - 1; i >= 0; i--) {
            Slice slice = slices.get(i);
            if (slice.firstFrame() <= frame && slice.name().equals(name)) {
                return slice.width() > 0 && slice.height() > 0 ? slice : null;
            }
        }
        return null;
    }
}
