package dev.kiln.gdx;

import com.badlogic.gdx.graphics.g2d.BitmapFont.BitmapFontData;
import com.badlogic.gdx.graphics.g2d.BitmapFont.Glyph;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.GlyphTable;
import java.util.ArrayList;
import java.util.List;

/** A bitmap font's glyphs and measures in libGDX's terms, where y runs up and text is placed by the top of its capitals. */
final class BakedFontData extends BitmapFontData {
    private final Glyph placeholder = new Kerned();
    private GlyphTable table;

    private final class Kerned extends Glyph {
        @Override
        public int getKerning(char next) {
            return fixedWidth ? 0 : kerning != null ? super.getKerning(next) : Math.round(table.kerning(id, next));
        }
    }

    BakedFontData(String name, Font font) {
        this.name = name;
        table = new GlyphTable(font);
    }

    /**
     * Glyphs are changed in place, since the game's layouts hold them.
     *
     * @param firstPage where the font's pages start among the regions
     */
    void fill(Font font, Array<TextureRegion> regions, int firstPage) {
        float gameScaleX = scaleX;
        float gameScaleY = scaleY;
        setScale(1);
        table = new GlyphTable(font);
        int base = Math.round(font.ascent() * font.texelsPerEm());
        GlyphTable.Padding padding = table.padding();
        padTop = padding.top();
        padRight = padding.right();
        padBottom = padding.bottom();
        padLeft = padding.left();
        descent = 0;
        List<Glyph> visible = new ArrayList<>();
        fill(placeholder, table.placeholder(), base, regions, firstPage);
        missingGlyph = placeholder.width > 0 || placeholder.xadvance > 0 ? placeholder : null;
        for (int character = 1; character <= Character.MAX_VALUE; character++) {
            Glyph glyph = getGlyph((char) character);
            boolean isShown = font.has(character) && !(table.isShaped() && needsShaping(character));
            if (glyph == null && isShown) {
                glyph = new Kerned();
                glyph.id = character;
                setGlyph(character, glyph);
            }
            if (glyph != null) {
                fill(glyph, isShown ? table.glyph(character) : table.placeholder(), base, regions, firstPage);
                if (isShown && glyph.width > 0 && glyph.height > 0) {
                    visible.add(glyph);
                }
            }
        }
        fillSpace(font);
        descent += padBottom;
        lineHeight = Math.round(font.lineHeight() * font.texelsPerEm());
        down = -lineHeight;
        // For a font with no letters, such as a score's, libGDX takes the first glyph and the tallest.
        xHeight = heightOf(xChars, font, visible.isEmpty() ? base : visible.get(0).height);
        capHeight = heightOf(
                capChars,
                font,
                visible.stream().mapToInt(glyph -> glyph.height).max().orElse(base));
        ascent = base - capHeight;
        table.metrics().ifPresent(this::override);
        setScale(gameScaleX, gameScaleY);
    }

    private void override(GlyphTable.Metrics metrics) {
        ascent = metrics.ascent();
        descent = metrics.descent();
        down = metrics.down();
        capHeight = metrics.capHeight();
        lineHeight = metrics.lineHeight();
        spaceXadvance = metrics.space();
        xHeight = metrics.xHeight();
    }

    /** libGDX sets one glyph for each character, from left to right, which would be wrong writing for these. */
    private static boolean needsShaping(int character) {
        int direction = Character.getDirectionality(character);
        int type = Character.getType(character);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    private void fill(Glyph glyph, GlyphTable.Row row, int base, Array<TextureRegion> regions, int firstPage) {
        glyph.page = firstPage + row.page();
        TextureRegion page = regions.get(glyph.page);
        glyph.srcX = Math.round(row.u() * page.getRegionWidth());
        glyph.srcY = Math.round(row.v() * page.getRegionHeight());
        glyph.width = row.width();
        glyph.height = row.height();
        glyph.xoffset = row.left();
        glyph.yoffset = -(base + row.top() + row.height());
        glyph.xadvance = Math.round(row.advance());
        glyph.fixedWidth = false;
        descent = Math.min(descent, base + glyph.yoffset);
        setGlyphRegion(glyph, page);
    }

    /** libGDX needs a space, and measures one that ends a line by its width. */
    private void fillSpace(Font font) {
        Glyph space = getGlyph(' ');
        if (!font.has(' ')) {
            space = new Glyph();
            space.id = ' ';
            space.xadvance = Math.round(font.texelsPerEm() / 4);
            setGlyph(' ', space);
        }
        if (space.width == 0) {
            space.width = (int) (padLeft + space.xadvance + padRight);
            space.xoffset = (int) -padLeft;
        }
        spaceXadvance = space.xadvance;
    }

    private float heightOf(char[] samples, Font font, int otherwise) {
        for (char sample : samples) {
            if (font.has(sample)) {
                return table.glyph(sample).height() - padTop - padBottom;
            }
        }
        return otherwise - padTop - padBottom;
    }
}
