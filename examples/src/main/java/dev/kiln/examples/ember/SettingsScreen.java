package dev.kiln.examples.ember;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.input.Action;
import dev.kiln.core.mixer.Group;
import dev.kiln.core.widget.Theme;
import dev.kiln.core.widget.Ui;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.view.Palette;
import java.util.Arrays;
import java.util.List;

/** Where the player chooses a name, a language, the volumes and the controls. */
final class SettingsScreen {
    private static final int BINDINGS = 5;

    final Ui ui;

    private final Game game;
    private final Preferences chosen;
    private final List<String> tabs = Arrays.asList("", "");
    private int tab;

    SettingsScreen(Game game, Preferences chosen) {
        this.game = game;
        this.chosen = chosen;
        Theme theme = new Theme(game.assets().load(Assets.Fonts.SANS))
                .size(48, 20, 10)
                .colors(Palette.PLUM, Palette.CREAM, Palette.GOLD);
        ui = new Ui(theme);
    }

    /** Says whether the player has left. */
    boolean draw(Frame frame) {
        tabs.set(0, chosen.text("general"));
        tabs.set(1, chosen.text("controls"));
        ui.rightToLeft(chosen.isRightToLeft());
        ui.begin(frame);
        ui.width(tab == 0 ? 620 : 1080).height(520).panel();
        ui.textScale(1.6f).label(chosen.text("settings"));
        tab = ui.tabs(tabs, tab);
        if (tab == 0) {
            general();
        } else {
            controls();
        }
        ui.space();
        boolean left = ui.button(chosen.text("back")) || ui.canceled();
        ui.end();
        ui.end();
        return left;
    }

    private void general() {
        chosen.name = ui.limit(16).textField(chosen.text("name"), chosen.name);
        chosen.language = ui.dropDown(chosen.text("language"), chosen.languageNames, chosen.language);
        volume("music", game.mixer().music());
        volume("effects", game.mixer().effects());
        boolean full = game.window().isFullScreen();
        if (ui.toggle(chosen.text("full.screen"), full) != full) {
            game.window().fullScreen(!full);
        }
    }

    private void volume(String key, Group group) {
        float gain = ui.slider(chosen.text(key), group.gain());
        if (gain != group.gain()) {
            group.gain(gain);
        }
    }

    private void controls() {
        ui.grid(1 + BINDINGS);
        bindings(chosen.jump);
        bindings(chosen.dive);
        bindings(chosen.pause);
        ui.end();
        if (ui.button(chosen.text("reset"))) {
            Preferences.attempt(chosen.controls::reset);
        }
    }

    private void bindings(Action action) {
        ui.label(chosen.text(action.name()));
        for (int place = 0; place < BINDINGS; place++) {
            ui.width(174).hint(chosen.text("press")).binding(action, place);
        }
    }
}
