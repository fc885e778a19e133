package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.diagnostic.Diagnostic.Severity;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.result.StepResult.Finding;
import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Place;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.result.StepResult.Requirement;
import dev.kiln.pipeline.engine.scan.Locator;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A step's result in the cache, under a good seal. */
public final class CacheFuzzing implements Subject {
    private static final Hash KEY = Hash.builder().build();
    private static final BlobStorage SOURCE = () -> Path.of("a.txt");
    private static final int DESCRIPTION = Integer.BYTES + Hash.BYTES;

    private CacheEntry entry;
    private Path file;

    @Override
    public Map<String, byte[]> samples(Path folder) throws IOException {
        start(folder);
        try (Spool spool = new Spool(folder.resolve("game.kpak"));
                StagedFile staged = StagedFile.in(folder)) {
            Blob blob = spool.keep(UTF_8.encode("payload"));
            Place place = new Place(Locator.of("a.txt"), 1, 2);
            StepResult result = new StepResult(
                    List.of(new Output("a.txt", "raw", 1, "Raw", blob)),
                    List.of(new Contribution("group", new byte[] {1}, blob)),
                    List.of(new Generated("game.A", blob)),
                    List.of(new Requirement(place, "b.txt", List.of("raw"), List.of("key"))),
                    List.of(new Finding(Severity.WARNING, place, "bland", "look")),
                    1,
                    List.of("page.png"),
                    List.of(new Query(false, place.file())));
            CacheFile.write(KEY, result, "a.txt", staged);
            staged.commit(file);
        }
        return Map.of("entry", Files.readAllBytes(file));
    }

    @Override
    public void start(Path folder) throws IOException {
        entry = new CacheEntry(new CacheFolder(folder), KEY);
        file = entry.path();
        Files.createDirectories(file.getParent());
    }

    @Override
    public byte[] mend(String name, byte[] bytes) {
        ByteBuffer sealed = ByteBuffer.wrap(bytes);
        int size = bytes.length < DESCRIPTION ? -1 : sealed.getInt(Hash.BYTES);
        if (size >= 0 && size <= bytes.length - DESCRIPTION) {
            Hash seal = Hash.builder()
                    .add(KEY)
                    .add(sealed.slice(Hash.BYTES, Integer.BYTES + size))
                    .build();
            sealed.put(0, seal.bytes());
        }
        return bytes;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) throws IOException {
        Files.delete(file); // Some file systems write a truncated file out at once.
        Files.write(file, bytes);
        try {
            CacheFile.read(entry, "a.txt", SOURCE, true);
            return true;
        } catch (IOException refusal) {
            return false;
        }
    }
}
