package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a sprite's first frame as {@code image.png}, and the others as {@code frame1.png} and so on. */
public final class SpriteExporter implements Exporter<Sprite> {
    @Override
    public Kind<Sprite> kind() {
        return Sprite.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Sprite sprite, Pack pack) {
        return Json.object(
                "width", sprite.width(),
                "height", sprite.height(),
                "frames", Frames.describe(sprite.frames()),
                "ninePatch",
                        sprite.ninePatch()
                                .map(patch -> Json.object(
                                        "borders", sides(patch.borders()), "padding", sides(patch.padding())))
                                .orElse(null),
                "slices", sprite.slices().stream().map(SpriteExporter::describe).toList());
    }

    private static List<Integer> sides(Insets insets) {
        return List.of(insets.left(), insets.top(), insets.right(), insets.bottom());
    }

    private static Map<String, @Nullable Object> describe(Slice slice) {
        return Json.object(
                "name", slice.name(),
                "firstFrame", slice.firstFrame(),
                "area", List.of(slice.x(), slice.y(), slice.width(), slice.height()),
                "pivot", List.of(slice.pivotX(), slice.pivotY()));
    }

    @Override
    public void extract(Sprite sprite, Pack pack, ExportedFiles files) throws IOException {
        for (int i = 0; i < sprite.frames().size(); i++) {
            Png.write(
                    Frames.restore(sprite.frames().get(i), pack),
                    files.create(i == 0 ? "image.png" : "frame" + i + ".png"));
        }
    }
}
