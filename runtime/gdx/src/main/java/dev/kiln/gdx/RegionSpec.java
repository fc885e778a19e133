package dev.kiln.gdx;

import static java.util.stream.Collectors.toList;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import dev.kiln.gdx.Sheet.Slot;
import dev.kiln.pack.texture.ImportedRegion.Field;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.ArrayList;
import java.util.List;

/** All that a libGDX region says about one frame of a sprite, but for its place. Its offsets are from the bottom left. */
record RegionSpec(
        RegionName name,
        int width,
        int height,
        int offsetX,
        int offsetY,
        int originalWidth,
        int originalHeight,
        List<Field> fields) {

    /** @param ownFields those that an imported file gave the region */
    static RegionSpec of(RegionName name, List<Field> ownFields, Sprite sprite, SpriteFrame frame, Cut cut) {
        List<Field> fields = new ArrayList<>();
        sprite.ninePatch().ifPresent(patch -> {
            fields.add(field("split", patch.borders()));
            if (!patch.padding().equals(patch.borders())) {
                fields.add(field("pad", patch.padding()));
            }
        });
        fields.addAll(ownFields);
        int top = frame.trimTop() - cut.top();
        return new RegionSpec(
                name,
                cut.width(),
                cut.height(),
                frame.trimLeft() - cut.left(),
                frame.height() - top - cut.height(),
                frame.width(),
                frame.height(),
                fields);
    }

    /** Whether a copy of the other's region would draw this one's picture rightly. */
    boolean hasShapeOf(RegionSpec other) {
        return width == other.width
                && height == other.height
                && offsetX == other.offsetX
                && offsetY == other.offsetY
                && originalWidth == other.originalWidth
                && originalHeight == other.originalHeight;
    }

    boolean isTrimmed() {
        return width != originalWidth || height != originalHeight;
    }

    /** Says what an edit has changed since an earlier version, for the log. */
    String changeSince(RegionSpec before) {
        if (originalWidth != before.originalWidth || originalHeight != before.originalHeight) {
            return "its size, from " + before.originalWidth + " x " + before.originalHeight + " to " + originalWidth
                    + " x " + originalHeight;
        } else if (!hasShapeOf(before)) {
            return "its trim";
        }
        return hasBordersOf(before) ? "its place on the texture" : "its borders";
    }

    /** Whether a nine-patch that was made from the other's region stretches and pads as this one's would. */
    boolean hasBordersOf(RegionSpec other) {
        return borders().equals(other.borders());
    }

    private List<Field> borders() {
        return fields.stream()
                .filter(field -> field.name().equals("split") || field.name().equals("pad"))
                .collect(toList());
    }

    /** Points a region at a slot. If the game has flipped the region, it stays so. */
    void applyTo(AtlasRegion region, Slot slot) {
        boolean flipsX = region.isFlipX();
        boolean flipsY = region.isFlipY();
        region.setTexture(slot.sheet().texture());
        region.setRegion(slot.x(), slot.y(), width, height);
        region.name = name.name();
        region.index = name.index();
        region.packedWidth = width;
        region.packedHeight = height;
        region.offsetX = offsetX;
        region.offsetY = offsetY;
        region.originalWidth = originalWidth;
        region.originalHeight = originalHeight;
        region.names =
                fields.isEmpty() ? null : fields.stream().map(Field::name).toArray(String[]::new);
        region.values = fields.isEmpty()
                ? null
                : fields.stream().map(RegionSpec::values).toArray(int[][]::new);
        region.flip(flipsX, flipsY);
    }

    private static Field field(String name, Insets insets) {
        return new Field(name, List.of(insets.left(), insets.right(), insets.top(), insets.bottom()));
    }

    private static int[] values(Field field) {
        return field.values().stream().mapToInt(Integer::intValue).toArray();
    }
}
