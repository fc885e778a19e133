package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.internal.baker.Importer;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Bakes a BMFont {@code .fnt} file and its pages to a font. */
public final class BmFontBaker implements Importer {
    private static final Set<String> EXTENSIONS = Set.of("fnt", "xml");
    private static final int HEAD_SIZE = 1024;

    /** The spread of a distance field that Hiero made, since its files do not say that they are one. */
    private static final Setting<Optional<Double>> SPREAD =
            Setting.optional("font.spread", value -> Values.number(value, 0.5, 256));

    @Override
    public String kind() {
        return Font.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(FontSettings.ANTIALIAS, SPREAD);
    }

    @Override
    public boolean recognizes(SourceFile file) {
        return EXTENSIONS.contains(file.extension()) && Records.begin(file.head(HEAD_SIZE));
    }

    @Override
    public void importFile(SourceFile source, Settings settings, ImportContext context) {
        BmFont font = new BmFont(source, settings.get(SPREAD).map(DistanceField::ofSpread));
        GlyphPictures pictures = new GlyphPictures(source, font, context);
        boolean isSmooth =
                settings.isSet(FontSettings.ANTIALIAS) ? settings.get(FontSettings.ANTIALIAS) : pictures.isSmooth();
        TextureOptions options = font.field.isPresent()
                ? TextureOptions.plain(Alpha.DATA, Filter.LINEAR)
                : TextureOptions.plain(Alpha.PREMULTIPLIED, isSmooth ? Filter.LINEAR : Filter.NEAREST);
        new BmFontWriter(source.name(), font, pictures.all()).emit(options, context);
    }
}
