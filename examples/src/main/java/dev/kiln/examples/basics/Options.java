package dev.kiln.examples.basics;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.widget.Menu;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.strings.Message;
import dev.kiln.pack.strings.Strings;
import java.util.List;
import java.util.Locale;

/** A menu in the player's language, which it can change, with sound. */
public final class Options implements Scene {
    private final Game game;
    private final Strings defaults;
    private final Asset<Font> font;
    private final Asset<Sound> chime;
    private final Menu menu;
    private final RichText note;
    private Strings text;
    private Message rung;
    private int rings;
    private float volume = 1;
    private boolean hints = true;

    Options(Game game) {
        this.game = game;
        AssetStore assets = game.assets();
        defaults = assets.load(Assets.Strings.TEXT_UI).get();
        text = assets.load(defaults.translation(Locale.getDefault())).get();
        rung = text.message("rung");
        note = new RichText().color("key", 0xFFD75EFF).sprite("coin", assets.load(Assets.Sprites.COIN));
        font = assets.load(Assets.Fonts.FONTS_MENU);
        chime = assets.load(Assets.Sounds.CHIME);
        menu = new Menu(font).size(320, 44, 8);
        game.canvas().fit(640, 360);

        Mixer mixer = game.mixer();
        mixer.track(assets.load(Assets.Sounds.HUM))
                .group(mixer.music())
                .looping(true)
                .fadeIn(2);
    }

    public static void main(String[] arguments) {
        Desktop.run("Options", 1280, 720, Assets.pack(), Options::new);
    }

    @Override
    public void draw(Frame frame) {
        frame.canvas().text(font, text.get("title"), 40).centered().drawAt(320, 40);

        menu.begin(frame, 320, 80);
        if (menu.button(text.get("chime"))) {
            game.mixer().play(chime);
            rings++;
        }
        volume = menu.slider(text.get("volume"), volume);
        hints = menu.toggle(text.get("hints"), hints);
        if (menu.button(text.get("language"))) {
            nextLanguage();
        }

        game.mixer().master().gain(volume);
        if (hints) {
            note.clear().markup(text.get("hint")).append(" ").markup(rung.with("count", rings));
            frame.canvas().text(font, note, 16).wrap(400).drawAt(120, 290);
        }
        if (menu.canceled()) {
            game.quit();
        }
    }

    private void nextLanguage() {
        List<Locale> locales = defaults.locales();
        Locale next = locales.get((locales.indexOf(text.locale()) + 1) % locales.size());
        text = game.assets().load(defaults.translation(next)).get();
        rung = text.message("rung");
    }
}
