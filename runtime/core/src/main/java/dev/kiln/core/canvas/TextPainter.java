package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Blend.Factor;
import dev.kiln.core.internal.batch.Paint;
import org.jspecify.annotations.Nullable;

/**
 * Draws the three parts of a text, each over the last: the shadow, the outline and the letters.
 *
 * <p>Their glyphs overlap, and would show through each other if they were translucent. So the alpha of the strongest
 * part goes to a {@linkplain Groups group} around all three, which leaves that part opaque inside. A part that is
 * fainter still is drawn opaque in a group of its own. Opaque text needs no group, and what cannot have one is
 * drawn glyph by glyph.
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
        Canvas inside = null;
        if ((outline > 0 || shadow > 0) && wantsGroup(canvas, strongest)) {
            Bounds around = aroundOutline();
            if (shadow > 0) {
                around.include(
                        around.left() + shadowX,
                        around.top() + shadowY,
                        around.right() + shadowX,
                        around.bottom() + shadowY);
            }
            inside = group(canvas, around, 0, 0, strongest);
        }
        if (inside == null) {
            drawParts(canvas, shadow, outline, letters);
        } else {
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
        boolean isGrouped =
                wantsGroup(canvas, alpha) && (outlineWidth > 0 || blur > 0 || glyphs.mayOverlap(0, glyphs.count()));
        Canvas inside = isGrouped ? group(canvas, aroundOutline(), x, y, alpha) : null;
        if (inside == null) {
            glyphs.drawSilhouette(canvas, x, y, outlineWidth, blur, Colors.fade(opaque(tint), alpha));
        } else {
            glyphs.drawSilhouette(inside, x, y, outlineWidth, blur, opaque(tint));
        }
    }

    private void drawLetters(Canvas canvas, int first, int end, float alpha) {
        boolean isGrouped = wantsGroup(canvas, alpha) && glyphs.mayOverlap(first, end);
        Canvas inside = isGrouped ? group(canvas, glyphs.around(first, end), 0, 0, alpha) : null;
        if (inside == null) {
            glyphs.drawLetters(canvas, first, end, Colors.fade(opaque(color), alpha));
        } else {
            glyphs.drawLetters(inside, first, end, opaque(color));
        }
    }

    /** A distance field's outline lies inside its glyphs' quads, however wide it is asked to be. */
    private Bounds aroundOutline() {
        return glyphs.around(0, glyphs.count()).grow(glyphs.hasPictures() ? outlineWidth : 0);
    }

    /** Whether glyphs that are drawn with this alpha would show through each other, and a group can mend that. */
    private boolean wantsGroup(Canvas canvas, float alpha) {
        Paint paint = canvas.recording().pen.paint;
        boolean hides = alpha == 1 && (paint.blend == Blend.PREMULTIPLIED || paint.blend.equals(Blend.PREMULTIPLIED));
        // An effect is promised the true tint and place of each picture, which it would not get in a group.
        return !hides && ignoresClear(paint.blend) && (paint.effect == null || !glyphs.hasPictures());
    }

    /** Whether the clear parts of a group's quad leave what is under them as it is. */
    private static boolean ignoresClear(Blend blend) {
        return switch (blend.operation()) {
            case ADD, REVERSE_SUBTRACT ->
                isOneUnderClear(blend.destinationColor()) && isOneUnderClear(blend.destinationAlpha());
            case MAX -> true;
            case SUBTRACT, MIN -> false;
        };
    }

    private static boolean isOneUnderClear(Factor factor) {
        return factor == Factor.ONE
                || factor == Factor.ONE_MINUS_SOURCE_ALPHA
                || factor == Factor.ONE_MINUS_SOURCE_COLOR;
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
