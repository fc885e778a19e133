package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import org.jspecify.annotations.Nullable;

/**
 * Draws the three parts of a text, each over the last: the shadow, the outline and the letters.
 *
 * <p>Their glyphs overlap, and would show through each other if they were translucent. So the alpha of the strongest
 * part goes to a {@linkplain Groups group} around all three, which leaves that part opaque inside. A part that is
 * fainter still is drawn opaque in a group of its own. Opaque text needs no group.
 */
final class TextPainter {
    int color;
    float outlineWidth;
    int outlineColor;
    float shadowX;
    float shadowY;
    float shadowBlur;
    int shadowColor;

    private final ShownGlyphs glyphs;

    TextPainter(ShownGlyphs glyphs) {
        this.glyphs = glyphs;
    }

    void reset() {
        color = Colors.WHITE;
        outlineWidth = 0;
        shadowColor = Colors.CLEAR;
    }

    /** Draws from the canvas's origin. The opacity takes the place of the canvas's own, which must be 1. */
    void draw(Canvas canvas, float opacity) {
        float letters = Colors.alpha(Colors.fade(color, opacity));
        float outline = outlineWidth > 0 ? Colors.alpha(Colors.fade(outlineColor, opacity)) : 0;
        float shadow = Colors.alpha(Colors.fade(shadowColor, opacity));
        float strongest = Math.max(letters, Math.max(outline, shadow));
        if (outline == 0 && shadow == 0 || !showsThrough(canvas, strongest)) {
            drawParts(canvas, shadow, outline, letters);
            return;
        }
        Bounds around = glyphs.around(0, glyphs.count()).grow(outlineWidth);
        if (shadow > 0) {
            around.include(
                    around.left() + shadowX,
                    around.top() + shadowY,
                    around.right() + shadowX,
                    around.bottom() + shadowY);
        }
        Canvas inside = group(canvas, around, 0, 0, strongest);
        if (inside != null) {
            drawParts(inside, shadow / strongest, outline / strongest, letters / strongest);
        }
    }

    private void drawParts(Canvas canvas, float shadow, float outline, float letters) {
        if (shadow > 0) {
            drawSilhouette(canvas, shadowX, shadowY, shadowBlur, shadowColor, shadow);
        }
        if (outline > 0) {
            drawSilhouette(canvas, 0, 0, 0, outlineColor, outline);
        }
        if (letters > 0) {
            for (int first = 0, end; first < glyphs.count(); first = end) {
                end = glyphs.endOfAlpha(first);
                drawLetters(canvas, first, end, letters * glyphs.alpha(first));
            }
            glyphs.drawSprites(canvas, Colors.fade(Colors.WHITE, letters));
        }
    }

    private void drawSilhouette(Canvas canvas, float x, float y, float blur, int tint, float alpha) {
        Canvas inside = showsThrough(canvas, alpha)
                ? group(canvas, glyphs.around(0, glyphs.count()).grow(outlineWidth), x, y, alpha)
                : canvas;
        if (inside != null) {
            glyphs.drawSilhouette(inside, x, y, outlineWidth, blur, opaque(tint));
        }
    }

    private void drawLetters(Canvas canvas, int first, int end, float alpha) {
        if (!showsThrough(canvas, alpha) || !glyphs.mayOverlap(first, end)) {
            glyphs.drawLetters(canvas, first, end, Colors.fade(opaque(color), alpha));
            return;
        }
        Canvas inside = group(canvas, glyphs.around(first, end), 0, 0, alpha);
        if (inside != null) {
            glyphs.drawLetters(inside, first, end, opaque(color));
        }
    }

    /** Whether a glyph that is drawn with this alpha may fail to hide what is under it. */
    private static boolean showsThrough(Canvas canvas, float alpha) {
        return alpha < 1 || !canvas.recording().pen.paint.blend.equals(Blend.PREMULTIPLIED);
    }

    private static @Nullable Canvas group(Canvas canvas, Bounds around, float x, float y, float alpha) {
        float width = around.right() - around.left();
        float height = around.bottom() - around.top();
        return canvas.groups().add(around.left() + x, around.top() + y, width, height, alpha);
    }

    private static int opaque(int color) {
        return color | 0xFF;
    }
}
