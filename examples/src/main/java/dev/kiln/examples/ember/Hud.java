package dev.kiln.examples.ember;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.asset.AssetStore;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.TextBrush;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Score;
import dev.kiln.examples.ember.view.Palette;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Sprite;

/** The figures over a run, and the lettering that the menus share. */
final class Hud {
    private static final float MARGIN = 36;

    private final StringBuilder line = new StringBuilder();
    private final Asset<Font> font;
    private final Asset<Sprite> coin;

    Hud(AssetStore assets) {
        font = assets.load(Assets.Fonts.SANS);
        coin = assets.load(Assets.Sprites.ART_COIN);
    }

    void draw(Canvas canvas, Run run, int best) {
        Score score = run.score();
        canvas.draw(coin, MARGIN, 30, 40, 40);
        bold(canvas, line().append(score.coins()), 34, Palette.CREAM).drawAt(MARGIN + 50, 30);
        if (score.multiplier() > 1) {
            bold(canvas, line().append('×').append(score.multiplier()), 26, Palette.GOLD)
                    .drawAt(MARGIN, 76);
            canvas.shape(Colors.fade(Palette.PLUM, 0.5f)).rounded(4).rect(MARGIN + 50, 88, 90, 8);
            canvas.shape(Palette.GOLD).rounded(4).rect(MARGIN + 50, 88, 8 + 82 * score.streakLeft(), 8);
        }

        float right = canvas.width() - MARGIN;
        int color = best > 0 && run.points() > best ? Palette.GOLD : Palette.CREAM;
        bold(canvas, line().append(run.points()), 46, color).align(Align.RIGHT).drawAt(right, 22);
        line().append((int) run.metres()).append(" m  ·  best ").append(Math.max(best, run.points()));
        plain(canvas, line, 19).align(Align.RIGHT).drawAt(right, 78);
    }

    /** An empty line to put figures into. Using one again spares each frame a new string. */
    StringBuilder line() {
        line.setLength(0);
        return line;
    }

    /** The font has one weight, and an outline in the text's own colour makes another. */
    TextBrush bold(Canvas canvas, CharSequence words, float size, int color) {
        return canvas.text(font, words, size)
                .color(color)
                .outline(size / 36, color)
                .shadow(0, size / 16, size / 20, Colors.fade(Palette.PLUM, 0.7f));
    }

    TextBrush plain(Canvas canvas, CharSequence words, float size) {
        return canvas.text(font, words, size).color(Palette.CREAM).shadow(0, 1.5f, 1.5f, Palette.PLUM);
    }
}
