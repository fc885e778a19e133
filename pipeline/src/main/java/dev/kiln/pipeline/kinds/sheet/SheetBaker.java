package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.ImportContext;
import dev.kiln.pipeline.internal.baker.Importer;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.atlas.AtlasOptions;
import dev.kiln.pipeline.kinds.sprite.SpriteSettings;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Bakes another tool's atlas to an atlas of its name, with a sprite {@code FILE#REGION} for each region. */
public final class SheetBaker implements Importer {
    private static final Set<String> EXTENSIONS = Set.of("atlas", "json", "pack");

    @Override
    public String kind() {
        return Atlas.KIND.name();
    }

    @Override
    public List<Setting<?>> settings() {
        List<Setting<?>> all = new ArrayList<>(TextureOptions.SETTINGS);
        all.addAll(AtlasOptions.SETTINGS);
        all.addAll(SpriteSettings.ALL);
        all.add(SheetSettings.PREMULTIPLIED);
        return all;
    }

    @Override
    public boolean recognizes(SourceFile file) {
        if (!EXTENSIONS.contains(file.extension())) {
            return false;
        }
        String head = Text.decodeLeniently(file.head(PageFiles.HEAD_SIZE));
        return isJson(head) ? JsonSheet.isIn(head) : GdxAtlas.isIn(head);
    }

    @Override
    public void importFile(SourceFile source, Settings settings, ImportContext context) {
        PageFiles files = new PageFiles(context);
        String text = Text.decodeLeniently(PageFiles.checkSize(source).bytes());
        if (isJson(text) ? !text.contains("\"frames\"") : !text.isBlank() && !GdxAtlas.isIn(text)) {
            throw new BakeException(
                    "this is no libGDX or Spine atlas, and no JSON sheet of TexturePacker or Aseprite",
                    "give it kind = \"raw\" in a later rule, or add optional = true to the rule that makes it an atlas");
        }
        Optional<ImportedSheet> read =
                isJson(text) ? JsonSheet.read(source, files, context) : Optional.of(GdxAtlas.read(source));
        read.ifPresent(sheet -> new SheetCutter(source, sheet, settings, context).emit(files));
    }

    private static boolean isJson(String text) {
        return text.stripLeading().startsWith("{");
    }
}
