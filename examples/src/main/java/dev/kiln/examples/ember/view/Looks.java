package dev.kiln.examples.ember.view;

import static dev.kiln.examples.ember.rules.Kinds.*;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.gpu.Blend;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.pack.Key;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.world.Body;
import dev.kiln.world.DrawHook;
import dev.kiln.world.Painter;
import dev.kiln.world.Pose;
import dev.kiln.world.World;

/** How each kind of thing in a section is drawn, from the back to the front. */
public final class Looks {
    private static final float PIXELS = Stage.PIXELS_PER_METRE;

    /** Draws a thing about the origin, in the pixels of its pictures. */
    private interface Look {
        void draw(World world, long entity, Canvas canvas, Asset<Sprite> sprite);
    }

    private final Painter<Canvas> things = new Painter<>();
    private final Painter<Canvas> lights = new Painter<>();
    private final Pose pose = new Pose();
    private final AssetStore assets;
    private final Asset<Sprite> glow;
    private final Asset<Texture> fade;
    private final Asset<Font> font;
    private float time;
    private float alpha;

    public Looks(AssetStore assets) {
        this.assets = assets;
        glow = assets.load(Assets.Sprites.ART_GLOW);
        fade = assets.load(Assets.Textures.BACKDROP_FADE);
        font = assets.load(Assets.Fonts.SANS);
        Terrain terrain = new Terrain(assets);
        things.onDraw(SIGN, this::drawSign)
                .onDraw(LANTERN, look(Assets.Sprites.ART_LANTERN, Looks::drawStanding))
                .onDraw(UPDRAFT, look(Assets.Sprites.ART_VENT, this::drawUpdraft))
                .onDraw(RAMP, terrain::drawRamp)
                .onDraw(WHEEL, look(Assets.Sprites.ART_WHEEL, Looks::drawPlain))
                .onDraw(ROOF, terrain::drawRoof)
                .onDraw(GROUND, terrain::drawGround)
                .onDraw(SPIKES, look(Assets.Sprites.ART_SPIKES, Looks::drawSpikes))
                .onDraw(LEDGE, look(Assets.Sprites.ART_LEDGE, Looks::drawStretched))
                .onDraw(CRUMBLER, look(Assets.Sprites.ART_CRUMBLER, Looks::drawStretched))
                .onDraw(SPRING, look(Assets.Sprites.ART_SPRING, Looks::drawSpring))
                .onDraw(POT, look(Assets.Sprites.ART_POT, Looks::drawPlain))
                .onDraw(COIN, look(Assets.Sprites.ART_COIN, this::drawCoin))
                .onDraw(GEM, look(Assets.Sprites.ART_GEM, this::drawFloating))
                .onDraw(HALO, look(Assets.Sprites.ART_HALO, this::drawFloating));
        lights.onDraw(LANTERN, light(0.23f, -2.2f, 5.5f, Colors.fade(Palette.CLAY, 0.6f)))
                .onDraw(UPDRAFT, light(0, 1.8f, 8, Colors.fade(Palette.FLAME, 0.8f)))
                .onDraw(COIN, light(0, 0, 1.8f, Colors.fade(Palette.GOLD, 0.25f)))
                .onDraw(GEM, light(0, 0, 3.5f, Colors.fade(Palette.ROSE, 0.6f)))
                .onDraw(HALO, light(0, 0, 3, Colors.fade(Palette.GOLD, 0.7f)));
    }

    public void draw(World world, Canvas canvas, float seconds, float betweenSteps) {
        time = seconds;
        alpha = betweenSteps;
        things.draw(world, canvas);
        lights.draw(world, canvas.blend(Blend.ADD));
        canvas.blend(Blend.PREMULTIPLIED);
    }

    private DrawHook<Canvas> look(Key<Sprite> key, Look look) {
        Asset<Sprite> sprite = assets.load(key);
        return (world, entity, canvas) -> {
            world.pose(entity, alpha, pose);
            canvas.save().translate(pose.x(), pose.y()).rotate(pose.angle()).scale(1 / PIXELS, 1 / PIXELS);
            // What falls into the lake sinks from sight.
            canvas.fade(Math.max(0, Math.min(2 * (Ball.WATER - pose.y()), 1)));
            look.draw(world, entity, canvas, sprite);
            canvas.restore();
        };
    }

    private DrawHook<Canvas> light(float x, float y, float size, int color) {
        return (world, entity, canvas) -> canvas.sprite(glow)
                .centered()
                .size(size, size)
                .tint(color)
                .drawAt(world.get(entity, Body.X) + x, world.get(entity, Body.Y) + y);
    }

    private static void drawPlain(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        canvas.sprite(sprite).centered().drawAt(0, 0);
    }

    private static void drawStanding(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        canvas.sprite(sprite).pivot(0.5f, 1).drawAt(0, 0);
    }

    private static void drawStretched(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        float width = world.get(entity, Body.SIZE.x()) * PIXELS;
        float top = -world.get(entity, Body.SIZE.y()) / 2 * PIXELS;
        canvas.draw(sprite, -width / 2, top, width, sprite.get().height());
    }

    /** The ice is drawn larger than its body, so that a near miss is a miss. */
    private static void drawSpikes(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        int count = Math.round(world.get(entity, Body.SIZE.x()));
        float base = world.get(entity, Body.SIZE.y()) / 2 * PIXELS + 1;
        for (int i = 0; i < count; i++) {
            canvas.sprite(sprite)
                    .pivot(0.5f, 1)
                    .scale(1.2f, i % 2 == 0 ? 1.2f : 1.05f)
                    .drawAt((i - (count - 1) / 2f) * PIXELS, base);
        }
    }

    private static void drawSpring(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        float since = world.get(entity, SINCE_STRUCK);
        float wobble = (float) (Math.sin(28 * since) * Math.exp(-5 * since));
        canvas.sprite(sprite).pivot(0.5f, 1).scale(1, 1 + wobble).drawAt(0, 0.25f * PIXELS);
    }

    private void drawCoin(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        float turn = (float) Math.abs(Math.cos(3 * time - 0.49 * pose.x()));
        canvas.sprite(sprite).centered().scale(0.25f + 0.75f * turn, 1).drawAt(0, 0);
    }

    private void drawFloating(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        float bob = (float) Math.sin(3 * time);
        canvas.sprite(sprite).centered().size(PIXELS, PIXELS).rotate(0.1f * bob).drawAt(0, 10 * bob);
    }

    /** A grate in the lake, under a column of rising streaks. */
    private void drawUpdraft(World world, long entity, Canvas canvas, Asset<Sprite> sprite) {
        float width = world.get(entity, Body.SIZE.x()) * PIXELS;
        float bottom = world.get(entity, Body.SIZE.y()) / 2 * PIXELS;
        canvas.draw(fade, -width / 2, -1.2f * bottom, width, 2.2f * bottom, Colors.fade(Palette.FLAME, 0.3f));
        for (int i = 0; i < 14; i++) {
            float risen = (1.3f * time + i * i * 0.137f) % 1;
            canvas.shape(Colors.fade(Palette.CREAM, 0.8f * (1 - risen)))
                    .rounded(3)
                    .rect((i / 14f - 0.47f) * width, bottom - 70 - 2.2f * bottom * risen, 6, 70);
        }
        canvas.sprite(sprite).pivot(0.5f, 1).size(width + 30, 44).drawAt(0, bottom + 10);
    }

    private void drawSign(World world, long sign, Canvas canvas) {
        canvas.text(font, world.get(sign, TEXT), 0.65f)
                .color(Palette.CREAM)
                .outline(0.06f, Palette.PLUM)
                .centered()
                .drawAt(world.get(sign, Body.X), world.get(sign, Body.Y));
    }
}
