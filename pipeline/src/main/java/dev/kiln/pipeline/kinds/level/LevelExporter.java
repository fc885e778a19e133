package dev.kiln.pipeline.kinds.level;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Level;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a level asset as {@code level.json}. */
public final class LevelExporter implements Exporter<Level> {
    @Override
    public Kind<Level> kind() {
        return Level.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Level level, Pack pack) {
        return new LevelJson(level, pack).summary();
    }

    @Override
    public void extract(Level level, Pack pack, ExportedFiles files) throws IOException {
        Json.write(files.create("level.json"), new LevelJson(level, pack).whole());
    }
}
