package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.export.Json;
import dev.kiln.pipeline.kinds.image.Png;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a texture as {@code image.png}, {@code mip1.png} and so on. */
public final class TextureExporter implements Exporter<Texture> {
    @Override
    public Kind<Texture> kind() {
        return Texture.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Texture texture, Pack pack) {
        return Json.object(
                "width", texture.width(),
                "height", texture.height(),
                "formats", texture.formats(),
                "levels", texture.levels(),
                "filter", texture.filter(),
                "wrap", texture.wrap(),
                "content", texture.isData() ? "data" : "color",
                "premultiplied", texture.isPremultiplied(),
                "opaque", texture.isOpaque());
    }

    @Override
    public void extract(Texture texture, Pack pack, ExportedFiles files) throws IOException {
        for (int level = 0; level < texture.levels(); level++) {
            Png.write(
                    TextureReader.read(texture, level),
                    files.create(level == 0 ? "image.png" : "mip" + level + ".png"));
        }
    }
}
