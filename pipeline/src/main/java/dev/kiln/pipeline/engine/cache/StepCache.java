package dev.kiln.pipeline.engine.cache;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Caches the results of steps, locally and on a shared server. A cache failure gives one warning and never fails the
 * bake.
 *
 * <p>Which files a step reads is known only once it has run. So a step that looked any up is kept twice: its look-ups
 * under the step's key, and its result under a key that also covers their answers.
 */
public final class StepCache {
    private static final String PAYLOAD = "payload";

    private final CacheFolder folder;
    private final @Nullable RemoteCache remote;
    private final boolean thorough;
    private volatile @Nullable Diagnostic warning;

    /**
     * What the cache needs to know of a step.
     *
     * @param source the file that the step bakes
     */
    public record Slot(Hash key, String name, BlobStorage source) {}

    /** @param thorough whether to check every blob of a local entry before it is used */
    public StepCache(CacheFolder folder, @Nullable RemoteCache remote, boolean thorough) {
        this.folder = folder;
        this.remote = remote;
        this.thorough = thorough;
    }

    /** The key of the entry that holds a step's result, given the hash of what its look-ups found, if it made any. */
    public static Hash entryKey(Hash key, @Nullable Hash answers) {
        return answers == null ? key : Hash.builder().add(key).add(answers).build();
    }

    /** @param answers hashes what the given look-ups would find now */
    public Optional<StepResult> find(Slot slot, Function<List<Query>, Hash> answers) {
        Optional<StepResult> first = load(slot.key(), slot);
        boolean direct = first.isEmpty() || first.get().queries().isEmpty();
        Hash key = direct
                ? slot.key()
                : entryKey(slot.key(), answers.apply(first.get().queries()));
        return (direct ? first : load(key, slot)).filter(result -> hasItsPayloads(result, key));
    }

    public void keep(Slot slot, StepResult result, @Nullable Hash answers) {
        store(entryKey(slot.key(), answers), result, slot);
        if (answers != null) {
            store(slot.key(), StepResult.of(result.queries()), slot);
        }
    }

    /**
     * Returns the cached payload for {@code key}, or makes and stores it. It has its own entry, so many results can
     * share it.
     */
    public Blob payload(Hash key, Supplier<Blob> make) {
        Slot slot = new Slot(key, PAYLOAD, new CacheEntry(folder, key));
        Optional<Blob> found = payloadIn(load(key, slot));
        if (found.isPresent()) {
            return found.get();
        }
        Blob made = make.get();
        return store(key, StepResult.of(new Output(PAYLOAD, "", 0, "", made)), slot)
                ? payloadIn(read(key, slot, false)).orElse(made)
                : made;
    }

    /** Whether everything that should be in the local cache was stored. */
    public boolean storedAll() {
        return warning == null;
    }

    /** Returns at most one warning each for the local and the shared cache. */
    public List<Diagnostic> warnings() {
        return Stream.concat(Stream.ofNullable(warning), remote == null ? Stream.empty() : remote.warning().stream())
                .toList();
    }

    private static Optional<Blob> payloadIn(Optional<StepResult> entry) {
        return entry.flatMap(result -> result.outputs().stream().findFirst()).map(Output::payload);
    }

    /** Fetches the payloads that lie in other entries than the result's own. */
    private boolean hasItsPayloads(StepResult result, Hash own) {
        for (Output output : result.outputs()) {
            if (output.payload().storage() instanceof CacheEntry entry
                    && !entry.key().equals(own)
                    && load(entry.key(), new Slot(entry.key(), PAYLOAD, entry)).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private Optional<StepResult> load(Hash key, Slot slot) {
        Path file = folder.fileOf(key);
        Optional<StepResult> local = file.toFile().isFile() ? read(key, slot, thorough) : Optional.empty();
        if (local.isPresent()) {
            folder.markUsed(key);
            return local;
        }
        return remote != null && remote.isFetching() ? download(remote, key, slot) : local;
    }

    private Optional<StepResult> read(Hash key, Slot slot, boolean checked) {
        try {
            return Optional.of(CacheFile.read(new CacheEntry(folder, key), slot.name(), slot.source(), checked));
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** Checks the entry in its final place, since reading a staged file by name would drop the lock on it. */
    private Optional<StepResult> download(RemoteCache server, Hash key, Slot slot) {
        Path file = folder.fileOf(key);
        try (StagedFile staged = folder.stage()) {
            if (!server.fetch(key, staged)) {
                return Optional.empty();
            }
            folder.commit(staged, file);
            Optional<StepResult> result = read(key, slot, true);
            if (result.isEmpty() && Files.deleteIfExists(file)) {
                server.foundDamaged();
            }
            return result;
        } catch (IOException e) {
            warn(e);
            return Optional.empty();
        }
    }

    private boolean store(Hash key, StepResult result, Slot slot) {
        Path file = folder.fileOf(key);
        try (StagedFile staged = folder.stage()) {
            CacheFile.write(key, result, slot.name(), staged);
            folder.commit(staged, file);
            if (remote != null) {
                remote.push(key, file);
            }
            return true;
        } catch (IOException e) {
            warn(e);
            return false;
        }
    }

    private void warn(IOException fault) {
        warning = Diagnostics.warning(
                folder.path(),
                "the cache cannot be written: " + FileFaults.cause(fault),
                "make room, or choose another folder");
    }
}
