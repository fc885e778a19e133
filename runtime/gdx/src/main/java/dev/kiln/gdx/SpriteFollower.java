package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite;
import com.badlogic.gdx.math.MathUtils;
import dev.kiln.gdx.Sheet.Slot;

/**
 * Takes the sprites of a region through an edit that moves it. What the game has set stays: the place, turn, scale,
 * colour and flips, and a size, an origin or a picture of its own choice.
 */
record SpriteFollower(RegionSpec before, Slot from, RegionSpec after, Slot to) {
    private static final int VERTEX_FLOATS = Batch.X2 - Batch.X1;

    /** In texels. libGDX pulls the edges of a region of one texel towards its middle. */
    private static final float EDGE_TOLERANCE = 0.75f;

    /** @return false if the sprite is left as it was, because it has no offsets and the picture now needs them */
    boolean follow(Sprite sprite) {
        if (!(sprite instanceof AtlasSprite) && after.isTrimmed()) {
            return false;
        }
        float x = sprite.getX();
        float y = sprite.getY();
        float width = sprite.getWidth();
        float height = sprite.getHeight();
        float originX = sprite.getOriginX();
        float originY = sprite.getOriginY();
        if (isNear(width, before.originalWidth()) && isNear(height, before.originalHeight())) {
            boolean isCentred = isNear(originX, width / 2) && isNear(originY, height / 2);
            width = after.originalWidth();
            height = after.originalHeight();
            originX = isCentred ? width / 2 : originX;
            originY = isCentred ? height / 2 : originY;
        }
        if (sprite instanceof AtlasSprite trimmed) {
            retrim(trimmed);
        }
        if (showsOldSlot(sprite)) {
            showNewSlot(sprite);
        }
        sprite.setBounds(x, y, width, height);
        sprite.setOrigin(originX, originY);
        return true;
    }

    private static boolean isNear(float one, float other) {
        return MathUtils.isEqual(one, other, 1e-3f);
    }

    private boolean showsOldSlot(Sprite sprite) {
        Texture texture = from.sheet().texture();
        return sprite.getTexture() == texture
                && spans(
                        sprite.getU() * texture.getWidth(), sprite.getU2() * texture.getWidth(), from.x(), from.width())
                && spans(
                        sprite.getV() * texture.getHeight(),
                        sprite.getV2() * texture.getHeight(),
                        from.y(),
                        from.height());
    }

    private static boolean spans(float edge, float otherEdge, int start, int length) {
        return MathUtils.isEqual(Math.min(edge, otherEdge), start, EDGE_TOLERANCE)
                && MathUtils.isEqual(Math.max(edge, otherEdge), start + length, EDGE_TOLERANCE);
    }

    /** Each vertex keeps its corner of the picture, which {@code rotate90} may have changed. */
    private void showNewSlot(Sprite sprite) {
        AtlasRegion picture = new AtlasRegion(to.sheet().texture(), to.x(), to.y(), to.width(), to.height());
        picture.flip(sprite.isFlipX(), sprite.isFlipY());
        float[] vertices = sprite.getVertices();
        float[] old = vertices.clone();
        float u = sprite.getU();
        float v = sprite.getV();
        boolean hasCorners = u != sprite.getU2();
        sprite.setRegion(picture);
        for (int at = 0; hasCorners && at < vertices.length; at += VERTEX_FLOATS) {
            vertices[at + Batch.U1] = old[at + Batch.U1] == u ? sprite.getU() : sprite.getU2();
            vertices[at + Batch.V1] = old[at + Batch.V1] == v ? sprite.getV() : sprite.getV2();
        }
    }

    /**
     * Gives a sprite the new offsets. It hides its own copy of them, which only {@code flip} changes: to the whole size
     * less the offset and the packed size. So it is flipped twice, the second time with the whole size that yields them.
     */
    private void retrim(AtlasSprite sprite) {
        AtlasRegion own = sprite.getAtlasRegion();
        AtlasRegion wanted = new AtlasRegion(own);
        after.applyTo(wanted, to);
        sprite.setSize(own.originalWidth, own.originalHeight);
        sprite.flip(true, true);
        own.originalWidth = Math.round(wanted.offsetX + own.offsetX) + own.packedWidth;
        own.originalHeight = Math.round(wanted.offsetY + own.offsetY) + own.packedHeight;
        sprite.flip(true, true);
        after.applyTo(own, to);
    }
}
