package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Folder;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.scan.Source;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.Glob;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Answers one step's look-ups, both while it runs and when the cache asks whether they still hold. */
record Lookups(Sources sources, List<Folder> folders) {
    List<Source> answer(Query query) {
        return query.isPattern()
                ? sources.matching(new Glob(query.locator().anchor()))
                : sources.find(query.locator(), folders).map(List::of).orElse(List.of());
    }

    boolean findsAny(List<Query> queries, Set<Path> files) {
        try {
            return queries.stream()
                    .flatMap(query -> answer(query).stream())
                    .anyMatch(source -> files.contains(source.path()));
        } catch (BakeException refused) {
            return true;
        }
    }

    Hash hash(List<Query> queries) {
        Hash.Builder hash = Hash.builder();
        for (Query query : queries) {
            hash.add(query.isPattern() ? 1 : 0)
                    .add(query.locator().anchor())
                    .add(query.locator().path());
            try {
                List<Source> found = answer(query);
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
