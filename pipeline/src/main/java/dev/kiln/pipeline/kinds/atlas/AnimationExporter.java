package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows one cycle of an animation as {@code frame0.png}, {@code frame1.png} and so on. */
public final class AnimationExporter implements Exporter<Animation> {
    @Override
    public Kind<Animation> kind() {
        return Animation.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Animation animation, Pack pack) {
        return Json.object(
                "loops",
                animation.loops(),
                "duration",
                animation.duration(),
                "frames",
                Frames.describe(animation.frames()));
    }

    @Override
    public void extract(Animation animation, Pack pack, ExportedFiles files) throws IOException {
        for (int i = 0; i < animation.frames().size(); i++) {
            Png.write(Frames.restore(animation.frames().get(i), pack), files.create("frame" + i + ".png"));
        }
    }
}
