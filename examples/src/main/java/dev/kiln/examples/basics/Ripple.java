package dev.kiln.examples.basics;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.input.KeyCode;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;

/** A shader of the game's own, set through its generated writer. Hold Space to stir the pond. */
public final class Ripple implements Scene {
    private final Game game;
    private final Asset<Texture> pond;
    private final Asset<Sprite> coin;
    private final Effect ripple;
    private final RippleFrag.Wave wave;
    private float strength;

    Ripple(Game game) {
        this.game = game;
        pond = game.assets().load(Assets.Textures.POND);
        coin = game.assets().load(Assets.Sprites.COIN);
        ripple = game.canvas().createEffect(game.assets().load(Assets.Shaders.RIPPLE_FRAG));
        wave = new RippleFrag.Wave(ripple.block());
        game.canvas().fit(320, 180);
    }

    public static void main(String[] arguments) {
        Desktop.run("Ripple", 1280, 720, Assets.pack(), Ripple::new);
    }

    @Override
    public void update(float seconds) {
        float wanted = game.input().down(KeyCode.SPACE) ? 0.1f : 0.02f;
        strength += (wanted - strength) * 4 * seconds;
    }

    @Override
    public void draw(Frame frame) {
        Canvas canvas = frame.canvas();
        wave.center(0.5f, 0.5f).time((float) frame.time()).strength(strength);
        canvas.effect(ripple).draw(pond, 0, 0);
        canvas.effect(null);
        canvas.sprite(coin).centered().scale(0.5f).rotate((float) frame.time()).drawAt(160, 90);
    }
}
