package dev.kiln.examples.basics;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.desktop.Desktop;

/** A panorama that is baked into a cube map, seen by someone who turns round once a minute. */
public final class Sky implements Scene {
    private final Effect sky;
    private final SkyFrag.View view;

    Sky(Game game) {
        sky = game.canvas().createEffect(game.assets().load(Assets.Shaders.SKY_FRAG));
        sky.texture("sky", game.assets().load(Assets.Textures.SKY));
        view = new SkyFrag.View(sky.block());
    }

    public static void main(String[] arguments) {
        Desktop.run("Sky", 1280, 720, Assets.pack(), Sky::new);
    }

    @Override
    public void draw(Frame frame) {
        Canvas canvas = frame.canvas();
        double turn = frame.time() / 60 * 2 * Math.PI;
        view.ahead((float) Math.sin(turn), (float) Math.cos(turn)).aspect(canvas.width() / canvas.height());
        canvas.effect(sky).rect(0, 0, canvas.width(), canvas.height(), 0xFFFFFFFF);
    }
}
