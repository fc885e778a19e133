package dev.kiln.examples.ember;

import dev.kiln.core.game.Game;
import dev.kiln.core.mixer.Group;

/** Keeps the volumes and the choice of full screen from one run of the game to the next. */
final class SoundAndScreen {
    private static final String MUSIC = "music";
    private static final String EFFECTS = "effects";
    private static final String FULL_SCREEN = "full-screen";

    private SoundAndScreen() {}

    /** A value that is missing or damaged leaves things as they are. */
    static void restore(Game game) {
        restore(game, MUSIC, game.mixer().music());
        restore(game, EFFECTS, game.mixer().effects());
        Preferences.attempt(() -> game.storage().text(FULL_SCREEN).ifPresent(full -> game.window()
                .fullScreen(Boolean.parseBoolean(full))));
    }

    private static void restore(Game game, String name, Group group) {
        Preferences.attempt(() -> game.storage()
                .text(name)
                .filter(percent -> percent.matches("100|[0-9]{1,2}"))
                .ifPresent(percent -> group.gain(Integer.parseInt(percent) / 100f)));
    }

    static void store(Game game) {
        store(game, MUSIC, percent(game.mixer().music()));
        store(game, EFFECTS, percent(game.mixer().effects()));
        store(game, FULL_SCREEN, String.valueOf(game.window().isFullScreen()));
    }

    private static String percent(Group group) {
        return String.valueOf(Math.round(100 * group.gain()));
    }

    /** Writes only what has changed, because a write waits for the disk. */
    private static void store(Game game, String name, String value) {
        Preferences.attempt(() -> {
            if (!value.equals(game.storage().text(name).orElse(""))) {
                game.storage().put(name, value);
            }
        });
    }
}
