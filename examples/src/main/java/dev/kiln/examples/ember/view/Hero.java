package dev.kiln.examples.ember.view;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.gpu.Blend;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.world.Pose;

/** Draws the ball, which stretches as it takes off and is squashed as it lands. */
final class Hero {
    private static final float SCALE = 1 / Stage.PIXELS_PER_METRE;

    private final Asset<Sprite> body;
    private final Asset<Sprite> face;
    private final Asset<Sprite> halo;
    private final Asset<Sprite> glow;
    private float stretch;

    Hero(AssetStore assets) {
        body = assets.load(Assets.Sprites.ART_BALL);
        face = assets.load(Assets.Sprites.ART_FACE);
        halo = assets.load(Assets.Sprites.ART_HALO);
        glow = assets.load(Assets.Sprites.ART_GLOW);
    }

    void on(Cue cue) {
        stretch = switch (cue) {
            case JUMP, GUST -> 0.25f;
            case SPRING, DIVE -> 0.4f;
            case LAND -> -0.3f;
            default -> stretch;
        };
    }

    void update(float seconds) {
        stretch *= (float) Math.exp(-8 * seconds);
    }

    void draw(Canvas canvas, Ball ball, Pose pose, float time) {
        float flicker = 7 + 0.3f * (float) Math.sin(11 * time);
        canvas.save().translate(pose.x(), pose.y()).blend(Blend.ADD);
        canvas.sprite(glow)
                .centered()
                .size(flicker, flicker)
                .tint(Colors.fade(Palette.FLAME, 0.7f))
                .drawAt(0, 0);

        canvas.blend(Blend.PREMULTIPLIED).translate(0, -stretch * Ball.RADIUS).scale(1 / (1 + stretch), 1 + stretch);
        canvas.sprite(body).centered().scale(SCALE).rotate(pose.angle()).drawAt(0, 0);
        boolean blinking = time % 3.2f < 0.1f;
        canvas.sprite(face)
                .centered()
                .scale(0.85f * SCALE, (blinking ? 0.2f : 0.85f) * SCALE)
                .drawAt(0.12f, ball.isDiving() ? 0.15f : 0);
        if (ball.hasHalo()) {
            canvas.sprite(halo).centered().scale(SCALE).rotate(2 * time).drawAt(0, 0);
        }
        canvas.restore();
    }
}
