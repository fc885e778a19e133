package dev.kiln.pipeline;

import dev.kiln.pipeline.BakeResult.Outputs;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.testing.fuzz.Subject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Stamp} holds under its checksum. */
public final class StampFuzzing implements Subject {
    private static final Path PACK = Path.of("game.kpak");

    @Override
    public Map<String, byte[]> samples(Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        FileFacts facts = new FileFacts();
        facts.delivered(PACK, new Stat(Stat.Type.FILE, 1, 2, 3, 4));
        facts.write(out);
        Outputs outputs = new Outputs(List.of(PACK), Optional.of(Path.of("java")), 1, 2);
        new BakeResult(true, List.of(Diagnostic.warning(PACK, "bland", "look")), 0, 1, outputs).write(out);
        return Map.of("stamp", bytes.toByteArray());
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            FileFacts.read(in);
            BakeResult.read(in).summary(Path.of(""), 0);
            return true;
        } catch (IOException | InvalidPathException refusal) {
            return false;
        }
    }
}
