package dev.kiln.pipeline.kinds.level;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Archetype;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows an archetype as {@code archetype.json}. */
public final class ArchetypeExporter implements Exporter<Archetype> {
    @Override
    public Kind<Archetype> kind() {
        return Archetype.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Archetype archetype, Pack pack) {
        return Json.object(
                "kinds",
                archetype.entities().stream().map(Archetype.Entity::kind).toList());
    }

    @Override
    public void extract(Archetype archetype, Pack pack, ExportedFiles files) throws IOException {
        JsonValues plain = new JsonValues(pack.entry(archetype.name()));
        Object entities = plain.list(
                archetype.entities(),
                entity -> Json.object("kind", entity.kind(), "properties", plain.properties(entity.properties())));
        Object all = Json.object("entities", entities, "properties", plain.properties(archetype.properties()));
        Json.write(files.create("archetype.json"), all);
    }
}
