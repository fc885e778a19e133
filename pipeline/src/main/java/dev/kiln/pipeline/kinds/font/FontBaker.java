package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.layout.FontLayout.LONGEST;
import static dev.kiln.pack.internal.layout.FontLayout.NO_CODE_POINT;

import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Bakes a font file, and each of its variants as {@code NAME#VARIANT}. */
public final class FontBaker implements Baker {
    private static final Set<String> EXTENSIONS = Set.of("ttf", "otf", "ttc", "otc", "woff", "woff2", "otb", "bdf");

    @Override
    public String kind() {
        return Font.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return FontSettings.ALL;
    }

    @Override
    public Claim claim(SourceFile file) {
        return EXTENSIONS.contains(file.extension()) ? Claim.ASSET : Claim.NONE;
    }

    @Override
    public void bake(SourceFile source, Settings settings, BakeContext context) {
        bakeOne(source.name(), source, settings, context);
        settings.get(FontSettings.VARIANTS)
                .forEach((variant, keys) ->
                        bakeOne(source.name() + "#" + variant, source, FontSettings.overlay(settings, keys), context));
    }

    private static void bakeOne(String name, SourceFile source, Settings settings, BakeContext context) {
        try (Faces faces = new Faces(source, settings, context)) {
            Rasterizer painter = Rasterizer.of(faces.list(), settings);
            Map<Glyph, GlyphImage> drawn = new HashMap<>();
            Function<Glyph, GlyphImage> draw = glyph -> drawn.computeIfAbsent(glyph, painter::draw);
            SortedMap<Integer, Glyph> glyphs = new Characters(faces.list(), settings, context)
                    .find(name, glyph -> draw.apply(glyph).isVisible());

            int side = settings.get(FontSettings.PAGE_SIZE);
            SortedMap<Integer, GlyphImage> drawings = new TreeMap<>();
            glyphs.forEach((codePoint, glyph) ->
                    drawings.put(codePoint, checked(draw.apply(glyph), Characters.describe(codePoint), side)));
            drawings.put(NO_CODE_POINT, checked(painter.placeholder(), "the placeholder", side));

            Kerning kerning = new Kerning(faces, glyphs, painter, context);
            Pages pages = new Pages(name, drawings.values(), side);
            pages.emit(painter, context);
            context.emit(name, Font.KIND, FontPayload.of(faces, painter, drawings, kerning, pages));
        }
    }

    private static GlyphImage checked(GlyphImage drawing, String what, int side) {
        long width = drawing.width() + 2L * Pages.GUTTER;
        long height = drawing.height() + 2L * Pages.GUTTER;
        if (Math.max(width, height) > side) {
            throw new BakeException(
                    what + " takes " + width + " x " + height + " texels, and a page is " + side + " x " + side,
                    "lower font.size, or raise font.page-size");
        }
        float farthest = Math.max(Math.abs((float) drawing.left()), Math.abs((float) drawing.top()));
        if (Math.max(farthest, Math.abs(drawing.advance())) > LONGEST) {
            throw new BakeException(
                    what + " reaches more than " + LONGEST + " texels from its pen",
                    "lower font.size, or get the font again if it is damaged");
        }
        return drawing;
    }
}
