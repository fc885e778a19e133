package dev.kiln.examples.basics;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.mixer.Mixer;
import dev.kiln.core.widget.Menu;
import dev.kiln.desktop.Desktop;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.strings.Strings;
import java.util.Locale;

/** A menu in the player's language, with sound. */
public final class Options implements Scene {
    private final Game game;
    private final Strings text;
    private final Asset<Font> font;
    private final Asset<Sound> chime;
    private final Menu menu;
    private float volume = 1;
    private boolean hints = true;

    Options(Game game) {
        this.game = game;
        AssetStore assets = game.assets();
        Strings defaults = assets.load(Assets.Strings.TEXT_UI).get();
        text = assets.load(defaults.translation(Locale.getDefault())).get();
        font = assets.load(Assets.Fonts.SANS);
        chime = assets.load(Assets.Sounds.CHIME);
        menu = new Menu(font);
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
        frame.canvas().text(font, text.get("title"), 40).centered().drawAt(320, 50);

        menu.begin(frame, 320, 100);
        if (menu.button(text.get("chime"))) {
            game.mixer().play(chime);
        }
        volume = menu.slider(text.get("volume"), volume);
        hints = menu.toggle(text.get("hints"), hints);

        game.mixer().master().gain(volume);
        if (hints) {
            frame.canvas()
                    .text(font, text.get("hint"), 16)
                    .wrap(320)
                    .align(Align.CENTER)
                    .drawAt(160, 300);
        }
        if (menu.canceled()) {
            game.quit();
        }
    }
}
