package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.canvas.Colors.fade;
import static dev.kiln.core.canvas.Colors.mix;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.canvas.Offscreen;
import dev.kiln.core.canvas.TextBrush;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Samples;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.shader.Shader;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Translucent text. Where it is even, each pixel lies the same share of the way from the backdrop to the opaque text. */
final class FadedTextScenes {
    private static final int BACKDROP = 0x4080C0FF;
    private static final float ALPHA = 0.4f;

    private final Easel easel;

    FadedTextScenes(Easel easel) {
        this.easel = easel;
    }

    List<Scene> scenes() {
        return List.of(
                scene("eachPartOfBitmapTextHasOneAlpha", this::eachPartOfBitmapTextHasOneAlpha),
                scene("aTranslucentOutlineOrShadowIsEven", this::aTranslucentOutlineOrShadowIsEven),
                scene("textFadesAsOnePicture", this::textFadesAsOnePicture),
                scene("joinedLettersFadeEvenly", this::joinedLettersFadeEvenly),
                scene("fadedTextKeepsItsTransformClipAndLayer", this::fadedTextKeepsItsTransformClipAndLayer),
                scene("textFadesAtAnyZoomAndAfterTheDeviceIsLost", this::textFadesAtAnyZoomAndAfterTheDeviceIsLost),
                scene("textFadesInAnImageAndOnTheScreenAtOnce", this::textFadesInAnImageAndOnTheScreenAtOnce),
                scene("anEffectGetsTheTintOfFadedText", this::anEffectGetsTheTintOfFadedText),
                scene("textThatReplacesLeavesWhatIsBesideIt", this::textThatReplacesLeavesWhatIsBesideIt),
                scene("addedTextIsAddedOnce", this::addedTextIsAddedOnce),
                scene("manyFadedTextsStayApart", this::manyFadedTextsStayApart));
    }

    void eachPartOfBitmapTextHasOneAlpha() {
        Shot shot = draw(canvas -> canvas.fade(0.5f)
                .text(pixel(), "LL", 8)
                .outline(2, fade(RED, 0.6f))
                .shadow(3, 5, 0, fade(GREEN, 0.4f))
                .drawAt(10, 10));
        expectAll(shot, 3, (x, y) -> {
            int color = nearLetters(x - 13, y - 15, 2) ? mix(BACKDROP, GREEN, 0.4f) : BACKDROP;
            color = nearLetters(x - 10, y - 10, 2) ? mix(color, RED, 0.6f) : color;
            return mix(BACKDROP, nearLetters(x - 10, y - 10, 0) ? WHITE : color, 0.5f);
        });
    }

    /** At this size the stems of "II" run from 4.7 to 9.4 and from 18.9 to 23.6, so bands of 5.4 overlap at 14. */
    void aTranslucentOutlineOrShadowIsEven() {
        Shot shot = draw(canvas ->
                canvas.text(sans(), "II", 48).outline(5.4f, fade(RED, ALPHA)).drawAt(10.3f, 0));
        for (int x = 20; x < 29; x++) {
            expect(shot, x, 25, mix(BACKDROP, RED, ALPHA), 2);
        }
        expect(shot, 17, 25, WHITE);
        expectEven((canvas, alpha) -> canvas.text(sans(), Samples.JOINED, 30)
                .color(0)
                .shadow(3, 4, 3, fade(BLACK, alpha))
                .drawAt(2, 8));
    }

    void textFadesAsOnePicture() {
        expectEven((canvas, alpha) ->
                dressed(canvas.fade(alpha), pixel(), "LLL\nLL", 16).drawAt(3.4f, 9.6f));
        expectEven((canvas, alpha) -> canvas.text(sans(), "III", 48)
                .color(fade(WHITE, alpha))
                .outline(5, fade(RED, alpha))
                .shadow(-4, 5, 1, fade(BLACK, alpha))
                .drawAt(12, 0));
        RichText rich = new RichText().font("pixel", pixel()).sprite("walk", easel.sprite("walk.png"));
        rich.markup("I[#00ff0080]II[/][pixel]L[/][walk]I");
        expectEven(
                (canvas, alpha) -> dressed(canvas.fade(alpha), sans(), rich, 16).drawAt(3, 20));
    }

    void joinedLettersFadeEvenly() {
        RichText rich = new RichText();
        expectEven((canvas, alpha) -> canvas.draw(sans(), Samples.JOINED, -60, -80, 128, fade(WHITE, alpha)));
        expectEven((canvas, alpha) -> canvas.text(
                        sans(), rich.clear().markup((alpha < 1 ? "[#ff000066]" : "[#ff0000]") + Samples.JOINED), 128)
                .drawAt(-60, -80));
        expectEven((canvas, alpha) ->
                canvas.fade(alpha).text(pixel(), "L\nL", 16).lineSpacing(0.5f).drawAt(4, 4));
        expectEven((canvas, alpha) ->
                dressed(canvas.fade(alpha), sans(), Samples.JOINED, 30).drawAt(3, 8));
    }

    void fadedTextKeepsItsTransformClipAndLayer() {
        BiConsumer<Canvas, Float> drawing = (canvas, alpha) -> {
            canvas.layer(2).rect(0, 30, SIDE, 4, GREEN);
            canvas.save().layer(1).clip(9, 5, 40, 50).fade(alpha);
            canvas.translate(32, 32).rotate(0.6f).scale(-1.5f, 1.2f);
            dressed(canvas, sans(), "IIIII", 30).centered().drawAt(0, 0);
            canvas.restore().layer(0).rect(0, 0, 32, SIDE, BLUE);
        };
        Consumer<Canvas> backdrop = canvas -> drawing.accept(canvas, 0f);
        expectEven(backdrop, drawing);
        easel.canvas.fit(80, 100);
        expectEven(backdrop, drawing);
        easel.canvas.pixelArt(32, 32);
        expectEven(backdrop, drawing);
    }

    void textFadesAtAnyZoomAndAfterTheDeviceIsLost() {
        // The view holds the left edge of the first stem, in a text that is far larger than any image.
        expectEven((canvas, alpha) -> dressed(
                        canvas.translate(32, 0).scale(512, 512).fade(alpha), sans(), "IIIIIIII", 32)
                .drawAt(-3.125f, -16));
        easel.player.resize(32, 32, 2);
        easel.device.lose();
        expectEven((canvas, alpha) ->
                dressed(canvas.fade(alpha), sans(), "III", 24).drawAt(4, 2));
    }

    void textFadesInAnImageAndOnTheScreenAtOnce() {
        try (Offscreen image = easel.canvas.createOffscreen(40, 24)) {
            expectEven((canvas, alpha) -> {
                dressed(canvas.save().fade(alpha), pixel(), "L", 16).drawAt(4, 36);
                image.draw(inside ->
                        dressed(inside.fade(alpha), sans(), "IIIIII", 30).drawAt(0, -4));
                dressed(canvas, pixel(), "L", 16).drawAt(36, 36);
                canvas.restore().sprite(image.image()).drawAt(5, 2);
            });
        }
    }

    /** This effect ignores the tint, so fading must change nothing. A distance field is drawn without the effect. */
    void anEffectGetsTheTintOfFadedText() {
        try (Effect effect = easel.canvas.createEffect(easel.assets.load(Shader.KIND, "effect.frag"))) {
            effect.block("Push").putFloat(0, 0.03f);
            expectEven((canvas, alpha) ->
                    dressed(canvas.effect(effect).fade(alpha), sans(), "II", 48).drawAt(8, 0));
            Shot opaque = easel.draw(
                    canvas -> dressed(canvas.effect(effect), pixel(), "LL", 16).drawAt(8, 8));
            Check.that(opaque.pixel(20, 16) != BACKDROP, "the effect can be seen");
            Shot faded = easel.draw(canvas -> dressed(canvas.effect(effect).fade(ALPHA), pixel(), "LL", 16)
                    .drawAt(8, 8));
            expectAll(faded, 0, opaque::pixel);
        }
    }

    void textThatReplacesLeavesWhatIsBesideIt() {
        Shot shot = draw(canvas ->
                dressed(canvas.blend(Blend.NONE), pixel(), "L\nLL", 16).drawAt(4, 4));
        expect(shot, 5, 10, WHITE);
        expect(shot, 34, 8, BACKDROP);
    }

    void addedTextIsAddedOnce() {
        Shot shot = easel.draw(canvas -> canvas.blend(Blend.ADD)
                .text(pixel(), "LL", 8)
                .color(GREEN)
                .outline(2, 0x400000FF)
                .drawAt(10, 10));
        expectAll(
                shot,
                (x, y) -> nearLetters(x - 10, y - 10, 0) ? GREEN : nearLetters(x - 10, y - 10, 2) ? 0x400000FF : BLACK);
    }

    /** They fill more than one scratch page, those at the edges are cut, and the last is wider than a new page. */
    void manyFadedTextsStayApart() {
        easel.player.resize(600, 200, 1);
        expectEven((canvas, alpha) -> {
            canvas.fade(alpha);
            for (int i = 0; i < 84; i++) {
                dressed(canvas, pixel(), "LL", i % 2 == 0 ? 8 : 16).drawAt(i % 14 * 46 - 5, i / 14 * 28 - 5);
            }
            dressed(canvas, pixel(), "L".repeat(30), 16).drawAt(0, 175);
        });
    }

    private void expectEven(BiConsumer<Canvas, Float> drawing) {
        expectEven(canvas -> {}, drawing);
    }

    private void expectEven(Consumer<Canvas> backdrop, BiConsumer<Canvas, Float> drawing) {
        Shot without = draw(backdrop);
        Shot opaque = draw(canvas -> drawing.accept(canvas, 1f));
        Shot faded = draw(canvas -> drawing.accept(canvas, ALPHA));
        Check.that(opaque.distanceTo(without) > 100, "the text can be seen");
        expectAll(faded, 3, (x, y) -> mix(without.pixel(x, y), opaque.pixel(x, y), ALPHA));
    }

    private Shot draw(Consumer<Canvas> drawing) {
        easel.canvas.background(BACKDROP);
        return easel.draw(drawing);
    }

    private static TextBrush dressed(Canvas canvas, Asset<Font> font, CharSequence text, float size) {
        return canvas.text(font, text, size).outline(size / 8, RED).shadow(2, 3, 0, fade(BLACK, 0.6f));
    }

    /** Whether a pixel is within reach of "LL" at size 8, along both axes. */
    private static boolean nearLetters(int x, int y, int reach) {
        for (int left = -reach; left < 20 - reach; left += 10) {
            if (within(x, y, left, -reach, 2 + 2 * reach, 8 + 2 * reach)
                    || within(x, y, left, 6 - reach, 8 + 2 * reach, 2 + 2 * reach)) {
                return true;
            }
        }
        return false;
    }

    private Asset<Font> sans() {
        return easel.assets.load(Font.KIND, "sans.ttf");
    }

    private Asset<Font> pixel() {
        return easel.assets.load(Font.KIND, "pixel.bdf");
    }
}
