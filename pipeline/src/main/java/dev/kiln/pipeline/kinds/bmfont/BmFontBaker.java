package dev.kiln.pipeline.kinds.bmfont;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.internal.baker.Importer;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import java.util.List;
import java.util.Set;

/** Bakes a BMFont {@code .fnt} file and its pages to a bitmap font. */
public final class BmFontBaker implements Importer {
    private static final Set<String> EXTENSIONS = Set.of("fnt", "xml");
    private static final int HEAD_SIZE = 1024;

    @Override
    public String kind() {
        return Font.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(FontSettings.ANTIALIAS);
    }

    @Override
    public boolean recognizes(SourceFile file) {
        return EXTENSIONS.contains(file.extension()) && Records.begin(file.head(HEAD_SIZE));
    }

    @Override
    public void importFile(SourceFile source, Settings settings, ImportContext context) {
        BmFont font = new BmFont(source);
        new BmFontWriter(source.name(), font, GlyphPictures.cut(source, font, context))
                .emit(settings.get(FontSettings.ANTIALIAS) ? Filter.LINEAR : Filter.NEAREST, context);
    }
}
