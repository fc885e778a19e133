package dev.kiln.examples.basics;

import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;

/** The options example as a game that can be shipped. */
public final class OptionsGame implements Setup {
    @Override
    public Scene start(Game game) {
        return new Options(game);
    }
}
