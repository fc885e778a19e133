package dev.kiln.examples.ember.view;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.world.Body;
import dev.kiln.world.World;

/** Draws the brickwork, which comes in any size. */
final class Terrain {
    private static final float PIXELS = Stage.PIXELS_PER_METRE;
    private static final float BRICKS_METRES = 2;
    private static final float TUFT_SPACING = 1.7f;

    private final Asset<Sprite> bricks;
    private final Asset<Sprite> beam;
    private final Asset<Sprite> grass;
    private final Asset<Texture> fade;

    Terrain(AssetStore assets) {
        bricks = assets.load(Assets.Sprites.ART_BRICKS);
        beam = assets.load(Assets.Sprites.ART_BEAM);
        grass = assets.load(Assets.Sprites.ART_GRASS);
        fade = assets.load(Assets.Textures.BACKDROP_FADE);
    }

    /** A pier that stands in the lake. */
    void drawGround(World world, long ground, Canvas canvas) {
        float width = world.get(ground, Body.SIZE.x());
        float left = world.get(ground, Body.X) - width / 2;
        float top = world.get(ground, Body.Y) - world.get(ground, Body.SIZE.y()) / 2;
        drawTufts(canvas, ground, left, top, width);
        drawBricks(canvas, left, top, width, Ball.WATER - top);
        canvas.draw(fade, left, top, width, Ball.WATER - top, Colors.fade(Palette.PLUM, 0.8f));
        canvas.sprite(fade)
                .size(width, 2.2f)
                .flip(false, true)
                .tint(Palette.PLUM)
                .drawAt(left, Ball.WATER);
        canvas.rect(left, Ball.WATER, width, 0.04f, Colors.fade(Palette.CLAY, 0.45f));
        drawBeam(canvas, left, top, width);
    }

    /** A wall that hangs from above. */
    void drawRoof(World world, long roof, Canvas canvas) {
        float width = world.get(roof, Body.SIZE.x());
        float height = world.get(roof, Body.SIZE.y());
        float left = world.get(roof, Body.X) - width / 2;
        float top = world.get(roof, Body.Y) - height / 2;
        drawBricks(canvas, left, top, width, height);
        canvas.sprite(fade)
                .size(width, height)
                .flip(false, true)
                .tint(Palette.PLUM)
                .drawAt(left, top);
        drawBeam(canvas, left, top + height - 0.3f, width);
    }

    /** A tilted beam on posts. */
    void drawRamp(World world, long ramp, Canvas canvas) {
        float x = world.get(ramp, Body.X);
        float y = world.get(ramp, Body.Y);
        float angle = world.get(ramp, Body.ANGLE);
        float half = world.get(ramp, Body.SIZE.x()) / 2;
        for (float along = half - 0.4f; along > -half; along -= 1.5f) {
            float postX = x + along * (float) Math.cos(angle);
            float postY = y + along * (float) Math.sin(angle);
            canvas.line(postX, postY, postX, Math.max(postY, 0), 0.22f, Palette.DUSK);
            canvas.line(postX, postY, postX - 1.4f, Math.max(postY, 0), 0.1f, Palette.DUSK);
        }
        canvas.save().translate(x, y).rotate(angle);
        float top = -world.get(ramp, Body.SIZE.y()) / 2;
        drawBeam(canvas, -half, top, 2 * half);
        // A sprite's edges are not smoothed and a shape's are, so lines hide the steps.
        canvas.line(-half, top, half + 0.1f, top, 0.07f, Palette.CREAM);
        canvas.line(-half, top + 0.45f, half + 0.1f, top + 0.45f, 0.07f, Palette.PLUM);
        canvas.restore();
    }

    private void drawBricks(Canvas canvas, float left, float top, float width, float height) {
        for (float y = 0; y < height; y += BRICKS_METRES) {
            for (float x = 0; x < width; x += BRICKS_METRES) {
                float across = Math.min(BRICKS_METRES, width - x);
                float down = Math.min(BRICKS_METRES, height - y);
                canvas.tile(
                        bricks, 0, 0, across * PIXELS, down * PIXELS, left + x, top + y, across, down, 0, Colors.WHITE);
            }
        }
    }

    private void drawBeam(Canvas canvas, float left, float top, float width) {
        canvas.draw(beam, left - 0.1f, top, width + 0.2f, beam.get().height() / PIXELS);
    }

    /** Scatters grass by the entity's id, so that it stays put from frame to frame. */
    private void drawTufts(Canvas canvas, long ground, float left, float top, float width) {
        for (int i = 1; i * TUFT_SPACING < width - 1; i++) {
            float chance = (float) Math.abs(Math.sin(Long.hashCode(ground) + i * i * 12.9) * 43 % 1);
            if (chance > 0.55f) {
                canvas.sprite(grass)
                        .pivot(0.5f, 1)
                        .scale((1.5f - chance) / PIXELS)
                        .flip(i % 2 == 0, false)
                        .drawAt(left + i * TUFT_SPACING, top + 0.03f);
            }
        }
    }
}
