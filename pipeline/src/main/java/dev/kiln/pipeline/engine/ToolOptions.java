package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.settings.Restriction;
import dev.kiln.pipeline.engine.step.Shard;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The options of a bake that only the command and the build plugins set. Each setter returns this object. */
public final class ToolOptions {
    private final SortedMap<String, String> defaults = new TreeMap<>();
    private String usualProfile = "";
    private Restriction restriction = Restriction.NONE;
    private @Nullable Shard shard;
    private boolean explain;

    /** Changes the default of a string setting. The settings file can still override it. */
    public ToolOptions setDefault(String key, String text) {
        defaults.put(key, text);
        return this;
    }

    /** Returns a copy of the changed defaults. */
    public SortedMap<String, String> defaults() {
        return new TreeMap<>(defaults);
    }

    /** Applies this profile if the settings file has it and no other is chosen. */
    public ToolOptions usualProfile(String name) {
        usualProfile = name;
        return this;
    }

    public String usualProfile() {
        return usualProfile;
    }

    /** Bakes only the alternatives that one platform can use. */
    public ToolOptions restrict(Restriction toPlatform) {
        restriction = toPlatform;
        return this;
    }

    public Restriction restriction() {
        return restriction;
    }

    /**
     * Splits the steps into {@code count} shards, and runs only shard {@code number}, counted from 1, into the cache.
     */
    public ToolOptions shard(int number, int count) {
        shard = new Shard(number, count);
        return this;
    }

    public @Nullable Shard shard() {
        return shard;
    }

    /** Sets whether the outcome says why each step ran, and how long it took. */
    public ToolOptions explain(boolean enabled) {
        explain = enabled;
        return this;
    }

    public boolean explains() {
        return explain;
    }
}
