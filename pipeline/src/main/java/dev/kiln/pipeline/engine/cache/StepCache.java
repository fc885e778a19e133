package dev.kiln.pipeline.engine.cache;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.StagedFile;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The results of steps, local and shared. A cache that fails costs one warning and never the bake.
 *
 * <p>Which files a step reads is known only once it has run. So a step that looked any up is kept twice: its look-ups
 * under the step's key, and its result under a key that also covers their answers.
 */
public final class StepCache {
    private final CacheFolder folder;
    private final @Nullable RemoteCache remote;
    private final boolean thorough;
    private volatile @Nullable Diagnostic warning;

    /**
     * What the cache needs to know of a step.
     *
     * @param source the file that the step bakes
     * @param answers hashes what the given look-ups would find now
     */
    public record Slot(Hash key, Path source, Function<List<Query>, Hash> answers) {
        Hash keyAfter(List<Query> queries) {
            return Hash.builder().add(key).add(answers.apply(queries)).build();
        }
    }

    /** @param thorough whether to check every blob of a local entry before it is used */
    public StepCache(CacheFolder folder, @Nullable RemoteCache remote, boolean thorough) {
        this.folder = folder;
        this.remote = remote;
        this.thorough = thorough;
    }

    public Optional<StepResult> find(Slot slot) {
        return load(slot.key(), slot.source())
                .flatMap(first -> first.queries().isEmpty()
                        ? Optional.of(first)
                        : load(slot.keyAfter(first.queries()), slot.source()));
    }

    public void keep(Slot slot, StepResult result) {
        if (result.queries().isEmpty()) {
            store(slot.key(), result, slot.source());
        } else {
            store(slot.keyAfter(result.queries()), result, slot.source());
            store(slot.key(), StepResult.of(result.queries()), slot.source());
        }
    }

    /** What went wrong, at most once for each cache. */
    public List<Diagnostic> warnings() {
        return Stream.concat(Stream.ofNullable(warning), remote == null ? Stream.empty() : remote.warning().stream())
                .toList();
    }

    private Optional<StepResult> load(Hash key, Path source) {
        Path file = folder.fileOf(key);
        Optional<StepResult> local = file.toFile().isFile() ? read(key, file, source, thorough) : Optional.empty();
        if (local.isPresent()) {
            folder.markUsed(file);
            return local;
        }
        return remote != null && remote.isFetching() ? download(remote, key, source) : local;
    }

    private static Optional<StepResult> read(Hash key, Path file, Path source, boolean thorough) {
        try {
            return Optional.of(CacheFile.read(key, file, source, thorough));
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** Checks the entry in its final place, since reading a staged file by name would drop the lock on it. */
    private Optional<StepResult> download(RemoteCache server, Hash key, Path source) {
        Path file = folder.fileOf(key);
        try (StagedFile staged = folder.stage()) {
            if (!server.fetch(key, staged)) {
                return Optional.empty();
            }
            folder.commit(staged, file);
            Optional<StepResult> result = read(key, file, source, true);
            if (result.isEmpty() && Files.deleteIfExists(file)) {
                server.foundDamaged();
            }
            return result;
        } catch (IOException e) {
            warn(e);
            return Optional.empty();
        }
    }

    private void store(Hash key, StepResult result, Path source) {
        Path file = folder.fileOf(key);
        try (StagedFile staged = folder.stage()) {
            CacheFile.write(key, result, source, staged);
            folder.commit(staged, file);
            if (remote != null) {
                remote.push(key, file);
            }
        } catch (IOException e) {
            warn(e);
        }
    }

    private void warn(IOException fault) {
        warning = Diagnostic.warning(
                folder.path(),
                "the cache cannot be written: " + FileFaults.cause(fault),
                "make room, or choose another folder");
    }
}
