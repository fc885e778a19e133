package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.raster.GlyphImages;
import dev.kiln.pipeline.kinds.font.raster.Rasterizer;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.font.shaping.FontTexts;
import dev.kiln.pipeline.kinds.font.shaping.RunLanguages;
import dev.kiln.pipeline.kinds.font.shaping.RunPlanner;
import dev.kiln.pipeline.kinds.font.shaping.RunTable.Run;
import java.util.List;
import java.util.Set;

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

    @Override
    public void link(String group, List<Part> parts, BakeContext context) {
        Coverage.link(parts, context);
    }

    private static void bakeOne(String name, SourceFile source, Settings settings, BakeContext context) {
        try (Faces faces = new Faces(source, settings, context)) {
            Rasterizer rasterizer = Rasterizer.of(faces.list(), settings);
            GlyphImages images = new GlyphImages(rasterizer);
            FontTexts texts = new FontTexts(source, settings, context);
            Characters characters = new Characters(faces.list(), texts, settings);
            RunPlanner shaping = new RunPlanner(faces, images, characters.find(images::hasInk), texts.all(), context);
            characters.report(name, shaping.drawn(), context);

            int side = settings.get(FontSettings.PAGE_SIZE);
            List<Run> runs = shaping.runs();
            GlyphRows glyphs = new GlyphRows(rasterizer.placeholder(), shaping.characters(), runs, images, side);
            GlyphPages pages = new GlyphPages(name, glyphs.rows(), side);
            pages.emit(faces, rasterizer, context);
            FontPayload payload =
                    new FontPayload(glyphs, pages, shaping.kerning(), runs, new RunLanguages(runs, texts.all()));
            context.emit(name, Font.KIND, payload.write(faces, rasterizer));
        }
    }
}
