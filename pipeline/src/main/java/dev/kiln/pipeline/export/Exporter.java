package dev.kiln.pipeline.export;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows one kind of asset to people, for {@code inspect}, {@code extract}, {@code verify} and {@code report}. Exporters
 * are found through {@link java.util.ServiceLoader}, and one instance serves all threads. The pack is untrusted: damage
 * must end in a {@link dev.kiln.pack.PackException} and nothing else.
 *
 * @param <T> the view
 */
public interface Exporter<T> {
    /** The kind that this exports. */
    Kind<T> kind();

    /**
     * All there is to know about the asset, short of its bulk data. Values are strings, numbers, booleans, enums, null,
     * and iterables and maps of those. The keys {@code name}, {@code type} and {@code size} are added by the caller.
     */
    Map<String, @Nullable Object> describe(T view, Pack pack);

    /** Writes the asset as ordinary files. */
    void extract(T view, Pack pack, ExportedFiles files) throws IOException;
}
