package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows an atlas as {@code page0.png}, {@code page1.png} and so on. */
public final class AtlasExporter implements Exporter<Atlas> {
    @Override
    public Kind<Atlas> kind() {
        return Atlas.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Atlas atlas, Pack pack) {
        return Json.object(
                "pages", atlas.pages().stream().map(Key::name).toList(),
                "sprites", atlas.sprites().stream().map(Key::name).toList());
    }

    @Override
    public void extract(Atlas atlas, Pack pack, ExportedFiles files) throws IOException {
        for (int i = 0; i < atlas.pages().size(); i++) {
            Png.write(TextureReader.read(pack.get(atlas.pages().get(i)), 0), files.create("page" + i + ".png"));
        }
    }
}
