package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.cache.RemoteCache;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The settings, and the objects made from them, for one version of the settings file.
 *
 * @param faults what is wrong with the settings, which each update reports again
 */
record Configuration(
        FileVersion file,
        Project project,
        List<Diagnostic> faults,
        Planner planner,
        @Nullable RemoteCache remote) {

    private static final int LARGEST_HASHED = 4 << 20;

    static Configuration load(BakeParameters options, FileVersion file, CodeIdentity code) {
        List<Baker> bakers = Bakers.of(options.loader());
        Diagnostics faults = new Diagnostics();
        hash(file);
        Project project = options.settings().load(bakers, faults);
        Duration patience = Duration.ofMillis(Math.round(project.get(BakeKeys.CACHE_PATIENCE) * 1000));
        RemoteCache remote = project.get(BakeKeys.CACHE_REMOTE)
                .map(url -> new RemoteCache(url, project.get(BakeKeys.CACHE_PUSH), patience, System.getenv()))
                .orElse(null);
        if (options.mode() == Mode.SHARD && remote != null && !project.get(BakeKeys.CACHE_PUSH)) {
            faults.add(Diagnostics.error(
                    Path.of("cache.push"),
                    "a shard's results would not reach the shared cache",
                    "add --set cache.push=true"));
        }
        return new Configuration(file, project, faults.list(), new Planner(project, bakers, code), remote);
    }

    /** Hashes the settings file, so that touching it without changing it does not count as new settings. */
    private static Optional<Content> hash(FileVersion file) {
        try {
            boolean plain = file.stat().type() == Stat.Type.FILE && file.stat().size() <= LARGEST_HASHED;
            return plain ? Optional.of(file.content()) : Optional.empty();
        } catch (IOException reportedWhenItIsRead) {
            return Optional.empty();
        }
    }
}
