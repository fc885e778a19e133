package dev.kiln.examples.ember;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.input.Action;
import dev.kiln.core.mixer.Group;
import dev.kiln.core.widget.Menu;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.view.Palette;
import dev.kiln.examples.ember.view.Sounds;
import dev.kiln.pack.Raw;
import dev.kiln.pack.texture.Sprite;

/** The screens that have buttons. Each method draws one, and returns the screen that should come next. */
final class Menus {
    private static final float MIDDLE = Ember.WIDTH / 2f;

    private final Game game;
    private final Hud hud;
    private final Preferences chosen;
    private final Sounds sounds;
    private final Asset<Sprite> logo;
    private final Asset<Raw> tips;
    private final Menu title;
    private final Menu paused;
    private final Menu over;
    private int tipsShown;
    private String tip = "";

    Menus(Game game, Hud hud, Sounds sounds, Preferences chosen) {
        this.chosen = chosen;
        this.game = game;
        this.hud = hud;
        this.sounds = sounds;
        logo = game.assets().load(Assets.Sprites.ART_LOGO);
        tips = game.assets().load(Assets.Files.TIPS_TXT);
        title = newMenu();
        paused = newMenu();
        over = newMenu();
    }

    private Menu newMenu() {
        return new Menu(game.assets().load(Assets.Fonts.SANS))
                .size(320, 50, 10)
                .rounded(25)
                .colors(Palette.DUSK, Palette.CREAM)
                .focusedColors(Palette.GOLD, Palette.PLUM);
    }

    Screen title(Frame frame, int best) {
        Canvas canvas = frame.canvas();
        canvas.sprite(logo).centered().scale(0.5f).drawAt(MIDDLE, 140 + 5 * (float) Math.sin(1.5 * frame.time()));
        if (best > 0) {
            StringBuilder line =
                    hud.line().append(chosen.text("best")).append(' ').append(best);
            heading(canvas, chosen.name.isEmpty() ? line : line.append("  ·  ").append(chosen.name), 26, 268);
        }
        StringBuilder help = hud.line();
        describe(chosen.jump, help);
        describe(chosen.dive, help.append("        "));
        describe(chosen.pause, help.append("        "));
        note(canvas, help, 688);

        title.begin(frame, MIDDLE, 310);
        Screen next = title.button(chosen.text("play")) ? Screen.PLAYING : Screen.TITLE;
        next = title.button(chosen.text("settings")) ? Screen.SETTINGS : next;
        if (title.button(chosen.text("quit"))) {
            game.quit();
        }
        return finish(title, next);
    }

    private void describe(Action action, StringBuilder line) {
        line.append(chosen.text(action.name())).append(':');
        for (int place = 0; place < Math.min(action.buttons().size(), 3); place++) {
            line.append(place == 0 ? " " : ", ")
                    .append(game.input().nameOf(action.buttons().get(place)));
        }
    }

    Screen paused(Frame frame) {
        dim(frame.canvas());
        heading(frame.canvas(), chosen.text("paused"), 60, 150);

        paused.begin(frame, MIDDLE, 230);
        Screen next = paused.button(chosen.text("resume")) || paused.canceled() ? Screen.PLAYING : Screen.PAUSED;
        volumeSlider(chosen.text("music"), game.mixer().music());
        volumeSlider(chosen.text("effects"), game.mixer().effects());
        fullScreenToggle(paused);
        return finish(paused, paused.button(chosen.text("give.up")) ? Screen.TITLE : next);
    }

    Screen over(Frame frame, Run run, boolean record) {
        Canvas canvas = frame.canvas();
        dim(canvas);
        heading(canvas, chosen.text(record ? "record" : "over"), 44, 140);
        hud.bold(canvas, hud.line().append(run.points()), 110, Palette.GOLD)
                .centered()
                .drawAt(MIDDLE, 240);
        StringBuilder figures = hud.line().append("Metres ").append((int) run.metres());
        note(canvas, figures.append("  ·  Coins ").append(run.score().coins()), 325);
        note(canvas, tip, 590);

        over.begin(frame, MIDDLE, 375);
        Screen next = over.button(chosen.text("again")) ? Screen.PLAYING : Screen.OVER;
        return finish(over, over.button(chosen.text("title")) || over.canceled() ? Screen.TITLE : next);
    }

    /** Moves on to another line of {@code tips.txt}. */
    void nextTip() {
        String[] lines = tips.get().text().trim().split("\r?\n");
        tip = lines[tipsShown++ % lines.length];
    }

    private void volumeSlider(String label, Group group) {
        float gain = paused.slider(label, group.gain());
        if (gain != group.gain()) {
            group.gain(gain);
        }
    }

    private void fullScreenToggle(Menu menu) {
        boolean full = game.window().isFullScreen();
        if (menu.toggle(chosen.text("full.screen"), full) != full) {
            game.window().fullScreen(!full);
        }
    }

    private Screen finish(Menu menu, Screen next) {
        if (menu.focusMoved()) {
            sounds.tick();
        }
        return next;
    }

    private static void dim(Canvas canvas) {
        canvas.rect(0, 0, canvas.width(), canvas.height(), Colors.fade(Palette.PLUM, 0.65f));
    }

    private void heading(Canvas canvas, CharSequence words, float size, float y) {
        hud.bold(canvas, words, size, Palette.CREAM).centered().drawAt(MIDDLE, y);
    }

    private void note(Canvas canvas, CharSequence words, float y) {
        hud.plain(canvas, words, 18).centered().drawAt(MIDDLE, y);
    }
}
