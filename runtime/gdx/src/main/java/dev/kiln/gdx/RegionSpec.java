package dev.kiln.gdx;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import dev.kiln.gdx.Sheet.Slot;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** All that a libGDX region says about one frame of a sprite, but for its place. Its offsets are from the bottom left. */
record RegionSpec(
        RegionName name,
        int width,
        int height,
        int offsetX,
        int offsetY,
        int originalWidth,
        int originalHeight,
        @Nullable NinePatch patch) {

    static RegionSpec of(RegionName name, Sprite sprite, SpriteFrame frame, Cut cut) {
        int top = frame.trimTop() - cut.top();
        return new RegionSpec(
                name,
                cut.width(),
                cut.height(),
                frame.trimLeft() - cut.left(),
                frame.height() - top - cut.height(),
                frame.width(),
                frame.height(),
                sprite.ninePatch().orElse(null));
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
        if (patch == null) {
            region.names = null;
            region.values = null;
        } else if (patch.padding().equals(patch.borders())) {
            region.names = new String[] {"split"};
            region.values = new int[][] {sides(patch.borders())};
        } else {
            region.names = new String[] {"split", "pad"};
            region.values = new int[][] {sides(patch.borders()), sides(patch.padding())};
        }
        region.flip(flipsX, flipsY);
    }

    private static int[] sides(Insets insets) {
        return new int[] {insets.left(), insets.right(), insets.top(), insets.bottom()};
    }
}
