package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.codegen.GeneratedJava;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.scan.Listings;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.engine.write.WrittenPack;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one bake keeps for the next. Each part is validated where it is used, so an update may stop at any point. */
final class BakeState {
    /** The settings file, the source folders, and every file in them or looked up from them. */
    final StatCache inputs = new StatCache();

    /** The jars and classes of Kiln and the bakers, from which {@link #code} was worked out. */
    StatCache classpath = new StatCache();

    /** The packs and what lies beside them. */
    StatCache outputs = new StatCache();

    final GeneratedJava java = new GeneratedJava();

    /** Null until it is computed, and again after the classpath changes. */
    @Nullable
    CodeIdentity code;

    /** The last outcome, which holds until a file changes. It is null after that. */
    @Nullable
    Outcome outcome;

    /** The settings file under which the {@link #listings} were made; null if they must be made anew. */
    @Nullable
    FileVersion settings;

    Listings listings = new Listings();
    History history = History.empty();

    /** Whether the {@link #history} comes from the latest scan. */
    boolean advanced;

    /** In a watch, the results that the game last got. */
    History lastGood = History.empty();

    Map<Path, WrittenPack> packs = Map.of();

    /** When the cache was last told that the history's entries are in use, in milliseconds since 1970. */
    long markedUsed = System.currentTimeMillis();

    /** Checks every known file for changes. */
    void refresh(int threads) {
        boolean codeChanged = classpath.refreshAll(threads);
        if (codeChanged) {
            code = null;
        }
        if (codeChanged | inputs.refreshAll(threads) | outputs.refreshAll(threads) | java.refresh()) {
            outcome = null;
        }
    }

    void advance(History steps) {
        history = steps;
        advanced = true;
        inputs.dropUnused();
    }

    /** Drops everything that refers to bytes in the spool or the cache. */
    void forgetResults() {
        history = History.empty();
        advanced = false;
        lastGood = History.empty();
        packs = Map.of();
    }
}
