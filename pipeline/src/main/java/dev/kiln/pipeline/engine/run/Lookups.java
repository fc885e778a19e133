package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.Glob;
import java.util.List;

/** Answers one step's look-ups, both while it runs and when the cache asks whether they still hold. */
record Lookups(Sources sources, List<Folder> folders) {
    List<ScannedFile> answer(Query query) {
        return query.isPattern()
                ? sources.matching(new Glob(query.locator().anchor()))
                : sources.find(query.locator(), folders).map(List::of).orElse(List.of());
    }

    Hash hash(List<Query> queries) {
        Hash.Builder hash = Hash.builder();
        for (Query query : queries) {
            hash.add(query.isPattern() ? 1 : 0)
                    .add(query.locator().anchor())
                    .add(query.locator().path());
            try {
                List<ScannedFile> found = answer(query);
                hash.add(found.size());
                found.forEach(
                        source -> hash.add(source.name()).add(source.content().hash()));
            } catch (BakeException refused) {
                hash.add(-1);
            }
        }
        return hash.build();
    }
}
