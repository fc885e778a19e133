package dev.kiln.examples.ember.view;

import static dev.kiln.core.canvas.Colors.fade;
import static dev.kiln.examples.ember.view.Palette.*;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.particle.Particles;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.pack.texture.Sprite;

/** All the particles. */
final class Sparks {
    private static final float UP = (float) (-Math.PI / 2);

    private final Particles flame =
            new Particles(128).life(0.25f, 0.45f).speed(0, 1).gravity(0, -7);
    private final Particles cinders =
            new Particles(128).life(0.5f, 1.2f).speed(0.5f, 3).gravity(0, -2);
    private final Particles motes =
            new Particles(96).life(3, 5).speed(0.1f, 0.6f).area(30, 12);
    private final Particles stars =
            new Particles(256).life(0.3f, 0.7f).speed(2, 8).drag(4);
    private final Particles dust =
            new Particles(128).life(0.3f, 0.6f).speed(1, 5).drag(5);
    private final Particles clay =
            new Particles(256).life(0.5f, 0.9f).speed(3, 11).gravity(0, 30);
    private final Particles ice =
            new Particles(128).life(0.6f, 1.2f).speed(3, 14).gravity(0, 22);
    private final Particles drops =
            new Particles(128).life(0.5f, 0.9f).speed(4, 13).gravity(0, 30);
    private final Particles[] solid = {flame, dust, clay, ice, drops};
    private final Particles[] glowing = {motes, cinders, stars};
    private final Particles[] all = {flame, dust, clay, ice, drops, motes, cinders, stars};

    Sparks(AssetStore assets) {
        Asset<Sprite> spark = assets.load(Assets.Sprites.ART_SPARK);
        Asset<Sprite> shard = assets.load(Assets.Sprites.ART_SHARD);
        flame.size(0.85f, 0.05f).color(GOLD, fade(ROSE, 0.35f)).area(0.15f, 0.15f);
        cinders.size(0.13f, 0).color(GOLD, FLAME).area(0.6f, 0.6f);
        motes.size(0.1f, 0).color(fade(GOLD, 0.8f), fade(FLAME, 0.4f)).gravity(0, -0.1f);
        stars.size(0.6f, 0).color(CREAM, GOLD).picture(spark).spin(4);
        dust.size(0.2f, 0.7f).color(fade(CREAM, 0.6f), fade(CLAY, 0)).aim(UP, 3);
        clay.size(0.4f, 0.15f).color(CLAY, CLAY).picture(shard).spin(12).aim(UP + 0.4f, 2.6f);
        ice.size(0.5f, 0.1f).color(ICE, ICE).picture(shard).spin(12);
        drops.size(0.3f, 0.08f).color(ICE, fade(ICE, 0.5f)).aim(UP, 0.9f);
    }

    void on(Cue cue, float x, float y) {
        switch (cue) {
            case JUMP, LAND, GUST -> dust.emit(x, y, 8);
            case DIVE -> cinders.emit(x, y, 12);
            case COIN -> stars.emit(x, y, 5);
            case GEM, HALO, SPRING -> stars.emit(x, y, 20);
            case SMASH, CRUMBLE -> clay.emit(x, y, 9);
            case MELT -> ice.emit(x, y, 30);
            case FREEZE -> {
                ice.emit(x, y, 40);
                cinders.emit(x, y, 50);
            }
            case SPLASH -> {
                drops.emit(x, y, 50);
                dust.emit(x, y, 20);
            }
        }
    }

    /** Leaves a frame's worth of fire behind the ball, and of motes in the air ahead of it. */
    void trail(float fromX, float fromY, float x, float y, float seconds) {
        flame.emitAlong(fromX, fromY, x, y, 140 * seconds);
        cinders.emitAlong(fromX, fromY, x, y, 22 * seconds);
        motes.emit(x + 32, -4, 16 * seconds);
    }

    void update(float seconds) {
        for (Particles particles : all) {
            particles.update(seconds);
        }
    }

    void shiftOrigin(float x) {
        for (Particles particles : all) {
            particles.shiftOrigin(x, 0);
        }
    }

    void clear() {
        for (Particles particles : all) {
            particles.clear();
        }
    }

    void draw(Canvas canvas) {
        for (Particles particles : solid) {
            particles.draw(canvas);
        }
        canvas.blend(Blend.ADD);
        for (Particles particles : glowing) {
            particles.draw(canvas);
        }
        canvas.blend(Blend.PREMULTIPLIED);
    }
}
