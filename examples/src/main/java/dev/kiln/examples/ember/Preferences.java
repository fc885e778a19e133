package dev.kiln.examples.ember;

import static dev.kiln.core.input.KeyCode.*;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.game.Game;
import dev.kiln.core.input.Action;
import dev.kiln.core.input.Controls;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.storage.Storage;
import dev.kiln.core.storage.StorageException;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.pack.strings.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the player has chosen: a name, a language, and the buttons for what they can ask for. */
final class Preferences {
    final Controls controls;
    final Action jump;
    final Action dive;
    final Action pause;
    final List<String> languageNames = new ArrayList<>();
    String name;
    int language;

    private final Storage storage;
    private final List<Asset<Strings>> tables = new ArrayList<>();

    Preferences(Game game) {
        storage = game.storage();
        controls = new Controls(game.input(), game.storage());
        jump = controls.add("jump", SPACE, MouseButton.LEFT, PadButton.SOUTH, UP, W);
        dive = controls.add("dive", DOWN, MouseButton.RIGHT, PadButton.WEST, S, PadButton.DOWN);
        pause = controls.add("pause", ESCAPE, MouseButton.MIDDLE, PadButton.START, P);

        name = stored("name", "");
        Strings defaults = game.assets().load(Assets.Strings.TEXT_MENUS).get();
        for (Locale locale : defaults.locales()) {
            Asset<Strings> table = game.assets().load(defaults.translation(locale));
            tables.add(table);
            languageNames.add(table.get().get("language.name"));
        }
        Locale wanted =
                Locale.forLanguageTag(stored("language", Locale.getDefault().toLanguageTag()));
        language = tables.indexOf(game.assets().load(defaults.translation(wanted)));
    }

    String text(String key) {
        return tables.get(language).get().get(key);
    }

    boolean isRightToLeft() {
        return tables.get(language).get().locale().getLanguage().equals("ar");
    }

    /** The controls store themselves. */
    void store() {
        attempt(() -> {
            storage.put("name", name);
            storage.put("language", tables.get(language).get().locale().toLanguageTag());
        });
    }

    /** Trouble with storing is reported, and never stops the game. */
    static void attempt(Runnable storing) {
        try {
            storing.run();
        } catch (StorageException e) {
            System.err.println(e.getMessage());
        }
    }

    private String stored(String key, String otherwise) {
        try {
            return storage.text(key).orElse(otherwise);
        } catch (StorageException e) {
            System.err.println(e.getMessage());
            return otherwise;
        }
    }
}
