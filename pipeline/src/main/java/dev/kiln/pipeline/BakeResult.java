package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.files.Sizes;
import dev.kiln.pipeline.engine.files.Wire;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a bake went. */
public final class BakeResult {
    private final boolean succeeded;
    private final List<Diagnostic> diagnostics;
    private final int baked;
    private final int cached;
    private final Outputs outputs;

    /** What now stands on disk. A bake that wrote nothing has no packs. */
    record Outputs(List<Path> packs, Optional<Path> javaFolder, int assets, long size) {
        static final Outputs NONE = new Outputs(List.of(), Optional.empty(), 0, 0);
    }

    BakeResult(boolean succeeded, List<Diagnostic> diagnostics, int baked, int cached, Outputs outputs) {
        this.succeeded = succeeded;
        this.diagnostics = diagnostics;
        this.baked = baked;
        this.cached = cached;
        this.outputs = outputs;
    }

    /** Whether there was no error, and in a strict bake no warning. */
    public boolean succeeded() {
        return succeeded;
    }

    /** All errors and warnings, by file and line. Warnings of cached steps are repeated. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** The number of steps that were run. */
    public int baked() {
        return baked;
    }

    /** The number of steps that were taken from a cache. */
    public int cached() {
        return cached;
    }

    /** The packs that are now up to date, the main one first; none if the bake failed and left the old ones. */
    public List<Path> packs() {
        return outputs.packs();
    }

    /** The root of the generated Java, if any was asked for. */
    public Optional<Path> javaFolder() {
        return outputs.javaFolder();
    }

    /** The number of entries in the packs. */
    public int assets() {
        return outputs.assets();
    }

    /** The size of the packs in bytes. */
    public long size() {
        return outputs.size();
    }

    /** One line for people, with paths relative to {@code folder}. */
    @Internal
    public String summary(Path folder, long millis) {
        StringBuilder text = new StringBuilder();
        if (!succeeded) {
            int errors = (int) diagnostics.stream().filter(Diagnostic::isError).count();
            text.append("Failed with ")
                    .append(
                            errors > 0
                                    ? counted(errors, "error")
                                    : counted(diagnostics.size(), "warning") + " in a strict bake");
            if (packs().isEmpty()) {
                return text.append("; nothing was written").toString();
            }
            text.append("; the rest is in ");
        }
        for (int i = 0; i < packs().size(); i++) {
            Path pack = packs().get(i);
            text.append(i == 0 ? "" : ", ").append(pack.startsWith(folder) ? folder.relativize(pack) : pack);
        }
        return text.append(": ")
                .append(counted(assets(), "asset"))
                .append(", ")
                .append(Sizes.of(size()))
                .append(" (")
                .append(baked)
                .append(" baked, ")
                .append(cached)
                .append(" cached) in ")
                .append(millis / 1000)
                .append('.')
                .append(millis / 100 % 10)
                .append(millis / 10 % 10)
                .append(" s")
                .toString();
    }

    void write(DataOutputStream out) throws IOException {
        out.writeBoolean(succeeded);
        Wire.writeList(out, diagnostics, diagnostic -> {
            out.writeBoolean(diagnostic.isError());
            Wire.writeText(out, diagnostic.file().toString());
            out.writeInt(diagnostic.line());
            out.writeInt(diagnostic.column());
            Wire.writeText(out, diagnostic.problem());
            Wire.writeText(out, diagnostic.remedy());
        });
        out.writeInt(baked);
        out.writeInt(cached);
        Wire.writeList(out, packs(), pack -> Wire.writeText(out, pack.toString()));
        Wire.writeText(out, javaFolder().map(Path::toString).orElse(""));
        out.writeInt(assets());
        out.writeLong(size());
    }

    static BakeResult read(DataInputStream in) throws IOException {
        boolean succeeded = in.readBoolean();
        List<Diagnostic> diagnostics = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Diagnostic.Severity severity = in.readBoolean() ? Diagnostic.Severity.ERROR : Diagnostic.Severity.WARNING;
            diagnostics.add(new Diagnostic(
                    severity,
                    Path.of(Wire.readText(in)),
                    in.readInt(),
                    in.readInt(),
                    Wire.readText(in),
                    Wire.readText(in)));
        }
        int baked = in.readInt();
        int cached = in.readInt();
        List<Path> packs = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            packs.add(Path.of(Wire.readText(in)));
        }
        String java = Wire.readText(in);
        Optional<Path> javaFolder = java.isEmpty() ? Optional.empty() : Optional.of(Path.of(java));
        return new BakeResult(
                succeeded,
                List.copyOf(diagnostics),
                baked,
                cached,
                new Outputs(List.copyOf(packs), javaFolder, in.readInt(), in.readLong()));
    }

    /** The result of doing this bake again with nothing changed. */
    BakeResult repeated() {
        return new BakeResult(succeeded, diagnostics, 0, baked + cached, outputs);
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
