package dev.kiln.pipeline.engine.inspect;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import dev.kiln.pipeline.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Shows any entry through the exporter of its kind. A raw asset, or a kind with no exporter, is just its bytes. */
public final class Exporters {
    private final Map<String, Exporter<?>> byKind = new HashMap<>();

    /** Finds the exporters through the calling thread's context class loader. */
    public Exporters() {
        for (Exporter<?> exporter : ServiceLoader.load(Exporter.class)) {
            byKind.put(exporter.kind().name(), exporter);
        }
    }

    /** The name, type and sizes of an entry. Its payload is not read. */
    public static Map<String, @Nullable Object> summary(Entry entry) {
        return Json.object(
                "name", entry.name(), "type", entry.kind(), "size", entry.size(), "storedSize", entry.storedSize());
    }

    /** The {@link #summary} and all that the kind's exporter has to add. */
    public Map<String, @Nullable Object> describe(Entry entry, Pack pack) {
        Map<String, @Nullable Object> info = summary(entry);
        Exporter<?> exporter = byKind.get(entry.kind());
        if (exporter != null) {
            describe(exporter, entry, pack).forEach((key, value) -> {
                if (!info.containsKey(key)) {
                    info.put(key, value);
                }
            });
        }
        return info;
    }

    /** Writes an entry as ordinary files. */
    public void extract(Entry entry, Pack pack, ExportedFiles files) throws IOException {
        Exporter<?> exporter = byKind.get(entry.kind());
        if (exporter != null) {
            extract(exporter, entry, pack, files);
        } else if (!entry.kind().equals(PackLayout.REMOVED_KIND)) {
            try (InputStream bytes = entry.stream();
                    OutputStream file = files.create("data")) {
                bytes.transferTo(file);
            }
        }
    }

    /** Checks a pack's bytes, and then that every view can be made and read. */
    public void verify(Pack pack) {
        pack.verify();
        for (Entry entry : pack.entries()) {
            Exporter<?> exporter = byKind.get(entry.kind());
            if (exporter == null) {
                continue;
            }
            // A patch's entries may refer to ones that only its base has.
            if (pack.baseHash().isPresent()) {
                entry.as(exporter.kind());
            } else {
                Json.text(describe(exporter, entry, pack));
            }
        }
    }

    private static <T> Map<String, @Nullable Object> describe(Exporter<T> exporter, Entry entry, Pack pack) {
        Natives.prepare();
        try {
            return exporter.describe(entry.as(exporter.kind()), pack);
        } catch (OutOfMemoryError e) {
            throw tooLarge(entry, pack);
        }
    }

    private static <T> void extract(Exporter<T> exporter, Entry entry, Pack pack, ExportedFiles files)
            throws IOException {
        Natives.prepare();
        try {
            exporter.extract(entry.as(exporter.kind()), pack, files);
        } catch (OutOfMemoryError e) {
            throw tooLarge(entry, pack);
        }
    }

    /**
     * Makes the error for a description that does not fit in memory. Records may share one long text, so a payload's
     * size does not bound its description.
     */
    private static PackException tooLarge(Entry entry, Pack pack) {
        return new PackException(
                pack.name(), "'" + entry.name() + "' does not fit in memory; give Java a larger heap with -Xmx");
    }
}
