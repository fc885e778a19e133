package dev.kiln.examples.ember;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.GameOptions;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.desktop.Desktop;
import dev.kiln.examples.ember.baked.Assets;

/** Where the game starts, on every platform. */
public final class Ember implements Setup {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    public static void main(String[] args) {
        Desktop.run(Assets.pack(), new Ember());
    }

    @Override
    public GameOptions configure(GameOptions options) {
        return options.title("Ember").id("kiln-ember").size(WIDTH, HEIGHT);
    }

    @Override
    public Scene start(Game game) {
        return new EmberScene(game, System.nanoTime());
    }
}
