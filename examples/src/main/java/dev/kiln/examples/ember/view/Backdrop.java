package dev.kiln.examples.ember.view;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Game;
import dev.kiln.examples.ember.baked.Assets;
import dev.kiln.examples.ember.baked.SkyFrag;
import dev.kiln.pack.texture.Texture;
import org.joml.Vector3f;

/** The sky and the lake, which one shader draws, and three ranges of land that slide past at different speeds. */
final class Backdrop {
    private static final float HORIZON = 410;
    private static final float SUN_X = 1.3f;

    private final Daylight daylight = new Daylight();
    private final Vector3f channels = new Vector3f();
    private final Effect effect;
    private final SkyFrag.Sky sky;
    private final Asset<Texture> peaks;
    private final Asset<Texture> hills;
    private final Asset<Texture> isles;

    Backdrop(Game game) {
        effect = game.canvas().createEffect(game.assets().load(Assets.Shaders.SKY_FRAG));
        sky = new SkyFrag.Sky(effect.block());
        peaks = game.assets().load(Assets.Textures.BACKDROP_PEAKS);
        hills = game.assets().load(Assets.Textures.BACKDROP_HILLS);
        isles = game.assets().load(Assets.Textures.BACKDROP_ISLES);
    }

    /** Draws the view from this far along the course, and this many metres above the usual height. */
    void draw(Canvas canvas, float time, float metres, float climb) {
        daylight.set(metres);
        float horizon = HORIZON + 4 * climb;
        sky.zenith(rgb(daylight.zenith())).haze(rgb(daylight.haze())).light(rgb(daylight.light()));
        sky.horizon(horizon / canvas.height()).night(daylight.night()).sun(SUN_X, daylight.sunHeight());
        sky.time(time).drift(metres / 1500 + time / 200);
        canvas.effect(effect).rect(0, 0, canvas.width(), canvas.height(), Colors.WHITE);
        canvas.effect(null);

        drawRange(canvas, peaks, 0.7f, 1.2f * metres, horizon, daylight.land(0.72f));
        drawRange(canvas, hills, 0.75f, 4 * metres, horizon + 4 + climb, daylight.land(0.45f));
        drawRange(canvas, isles, 0.9f, 10 * metres, horizon + 26 + 5 * climb, daylight.land(0.24f));
    }

    /** Repeats a grey picture along a shore, tinted, with its reflection below. */
    private static void drawRange(
            Canvas canvas, Asset<Texture> range, float scale, float scroll, float shore, int tint) {
        float width = range.get().width() * scale;
        float height = range.get().height() * scale;
        for (float x = -scroll % width; x < canvas.width(); x += width) {
            canvas.draw(range, x, shore - height, width, height, tint);
            canvas.sprite(range)
                    .size(width, 0.6f * height)
                    .flip(false, true)
                    .tint(Colors.fade(tint, 0.35f))
                    .drawAt(x, shore);
        }
    }

    private Vector3f rgb(int color) {
        return channels.set(Colors.red(color), Colors.green(color), Colors.blue(color));
    }
}
