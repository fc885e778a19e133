package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a texture as {@code image.png}, {@code mip1.png} and so on, with a face's name or a layer's number before each. */
public final class TextureExporter implements Exporter<Texture> {
    private static final List<String> FACES = List.of("px", "nx", "py", "ny", "pz", "nz");

    @Override
    public Kind<Texture> kind() {
        return Texture.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Texture texture, Pack pack) {
        return Json.object(
                "width", texture.width(),
                "height", texture.height(),
                "shape", texture.shape(),
                "layers", texture.layers(),
                "formats", texture.formats(),
                "levels", texture.levels(),
                "filter", texture.filter(),
                "wrap", texture.wrap(),
                "content", texture.isData() ? "data" : "color",
                "srgb", texture.isSrgb(),
                "linear", texture.isLinear(),
                "premultiplied", texture.isPremultiplied(),
                "opaque", texture.isOpaque());
    }

    @Override
    public void extract(Texture texture, Pack pack, ExportedFiles files) throws IOException {
        TextureFormat format = texture.formats().get(0);
        for (int level = 0; level < texture.levels(); level++) {
            String name = level == 0 ? "image" : "mip" + level;
            for (int layer = 0; layer < texture.layers(level); layer++) {
                String picture = prefix(texture, layer) + name + ".png";
                if (Sample.of(format) == Sample.SHORT) {
                    Size size = new Size(texture.width(level), texture.height(level));
                    Png16.write(Texels.of(format, size, texture.level(format, level), layer), files.create(picture));
                } else {
                    Png.write(TextureReader.read(texture, level, layer), files.create(picture));
                }
            }
            // A PNG file shows floats, but cannot hold them.
            if (Sample.of(format).isFloat()) {
                try (WritableByteChannel file = Channels.newChannel(files.create(name + "." + format))) {
                    file.write(texture.level(format, level));
                }
            }
        }
    }

    private static String prefix(Texture texture, int layer) {
        return switch (texture.shape()) {
            case FLAT -> "";
            case CUBE -> FACES.get(layer) + "-";
            case ARRAY, VOLUME -> "layer" + layer + "-";
        };
    }
}
