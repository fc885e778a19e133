package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.Outcome.Failure;
import dev.kiln.pipeline.engine.Outcome.Outputs;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.scan.Listings;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.engine.write.WrittenPack;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link StateFile} holds under its checksums. The steps' results in it are as in the cache's entries. */
public final class StateFuzzing implements Subject {
    @Override
    public Map<String, byte[]> samples(Path folder) throws IOException {
        BinaryWriter out = new BinaryWriter();
        Stat stat = new Stat(Stat.Type.FILE, 1, 2, 3, 4);
        stat.write(out.i32(1).text("art/a.txt"));
        new Content(1, 2, Hash.ZERO).write(out.flag(true).flag(true));

        Path pack = Path.of("game.kpak");
        Outputs outputs = new Outputs(List.of(pack), Optional.of(Path.of("java")), 1, 2);
        List<Diagnostic> warnings = List.of(Diagnostics.warning(pack, "bland", "look"));
        new Outcome(true, warnings, BakeStatistics.none(1), outputs, Failure.NONE).writeAsRepeated(out);

        Blob payload = new Blob(() -> pack, 0, new Content(1, 2, Hash.ZERO));
        new PackWriter(List.of(new PackEntry("a.txt", "raw", 1, payload)), 0, "")
                .written(stat)
                .write(out);
        out.i32(1).text("art").i32(0).i32(1).text("a.txt").i32(0).i32(1).text(".hidden");
        return Map.of("state", Arrays.copyOf(out.bytes().array(), out.bytes().remaining()));
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        BinaryReader in = new BinaryReader(bytes);
        try {
            List<FileVersion> files = new StatCache().read(in);
            Outcome.read(in);
            WrittenPack.read(in, bytes.length);
            Listings.read(in, files).byVersion(files);
            return true;
        } catch (IOException | InvalidPathException refusal) {
            return false;
        }
    }
}
