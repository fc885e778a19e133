package dev.kiln.pipeline.cache;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.files.Hash;
import dev.kiln.pipeline.files.StagedFile;
import dev.kiln.pipeline.result.StepResult;
import dev.kiln.pipeline.result.StepResult.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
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
    private final Map<Trouble, Diagnostic> troubles = new ConcurrentHashMap<>();
    private volatile boolean fetching = true;
    private volatile boolean pushing;

    private enum Trouble {
        LOCAL,
        REMOTE
    }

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
    public StepCache(CacheFolder folder, @Nullable RemoteCache remote, boolean pushes, boolean thorough) {
        this.folder = folder;
        this.remote = remote;
        this.pushing = pushes;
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
        return List.copyOf(troubles.values());
    }

    private Optional<StepResult> load(Hash key, Path source) {
        Path file = folder.fileOf(key);
        Optional<StepResult> local = file.toFile().isFile() ? read(key, file, source, thorough) : Optional.empty();
        if (local.isPresent()) {
            folder.markUsed(file);
            return local;
        }
        return remote != null && fetching && download(remote, key, source) ? read(key, file, source, false) : local;
    }

    private static Optional<StepResult> read(Hash key, Path file, Path source, boolean thorough) {
        try {
            return Optional.of(CacheFile.read(key, file, source, thorough));
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private boolean download(RemoteCache server, Hash key, Path source) {
        try (StagedFile staged = folder.stage()) {
            try {
                if (!server.fetch(key, staged.path())) {
                    return false;
                }
            } catch (IOException e) {
                fetching = false;
                pushing = false;
                warn(server, "is not used: " + e.getMessage(), "check the server and cache.remote");
                return false;
            }
            if (read(key, staged.path(), source, true).isEmpty()) {
                warn(
                        server,
                        "holds damaged entries, which are baked again",
                        "a bake with cache.push = true replaces them");
                return false;
            }
            folder.commit(staged, folder.fileOf(key));
            return true;
        } catch (IOException e) {
            warn(e);
            return false;
        }
    }

    private void store(Hash key, StepResult result, Path source) {
        Path file = folder.fileOf(key);
        try (StagedFile staged = folder.stage()) {
            CacheFile.write(key, result, source, staged);
            folder.commit(staged, file);
        } catch (IOException e) {
            warn(e);
            return;
        }
        if (remote != null && pushing) {
            try {
                remote.push(key, file);
            } catch (IOException e) {
                pushing = false;
                warn(remote, "is not written to: " + e.getMessage(), "check the server, or drop cache.push");
            }
        }
    }

    private void warn(IOException local) {
        troubles.putIfAbsent(
                Trouble.LOCAL,
                Diagnostic.warning(
                        folder.path(),
                        "the cache cannot be written: " + FileFaults.cause(local),
                        "make room, or choose another folder"));
    }

    private void warn(RemoteCache server, String problem, String remedy) {
        String name = "the shared cache " + server.url() + " ";
        troubles.putIfAbsent(Trouble.REMOTE, Diagnostic.warning(Path.of("cache.remote"), name + problem, remedy));
    }
}
