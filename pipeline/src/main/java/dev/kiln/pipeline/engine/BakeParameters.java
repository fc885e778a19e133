package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.settings.SettingsRequest;
import dev.kiln.pipeline.engine.step.Shard;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The options of a bake, as the command line or a build plugin gave them. Paths are absolute.
 *
 * @param shard the share of the steps to run, in the mode {@link Mode#SHARD}
 * @param loader where the bakers are
 */
public record BakeParameters(
        Mode mode,
        SettingsRequest settings,
        Path cacheFolder,
        boolean cached,
        boolean keepGoing,
        boolean strict,
        boolean explain,
        int jobs,
        @Nullable Shard shard,
        ClassLoader loader) {

    /** What a bake writes. */
    public enum Mode {
        /** The packs and the generated Java. */
        PACKS,

        /** A side pack beside each pack, and the generated Java. */
        WATCH,

        /** Only entries of the cache. */
        SHARD
    }

    /** Whether a bake with these diagnostics succeeds. */
    boolean accepts(Diagnostics found) {
        return strict ? found.list().isEmpty() : !found.hasErrors();
    }

    /** Returns a string that differs between any two requests that may have different results. */
    String identity() {
        return settings.identity() + keepGoing + strict;
    }
}
