package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.engine.BakeParameters;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.Restriction;
import dev.kiln.pipeline.engine.settings.SettingsRequest;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.engine.step.Shard;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What to bake. Each setter stands for a flag of {@code kiln bake}, and returns this request. */
public final class BakeRequest {
    private final Path folder;
    private final List<Path> sources = new ArrayList<>();
    private final List<String> overrides = new ArrayList<>();
    private final SortedMap<String, String> defaults = new TreeMap<>();
    private @Nullable Path config;
    private @Nullable Path output;
    private @Nullable Path cache;
    private @Nullable Shard shard;
    private String profile = "";
    private String usualProfile = "";
    private Restriction restriction = Restriction.NONE;
    private boolean cached = true;
    private boolean keepGoing;
    private boolean strict;
    private boolean explain;
    private int jobs = Runtime.getRuntime().availableProcessors();

    /**
     * Starts a request for a bake in {@code folder}. Its {@code kiln.toml} is read, and paths given here are relative
     * to it.
     */
    public BakeRequest(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Adds a source folder. Those given here replace the {@code sources} setting. */
    public BakeRequest source(Path sourceFolder) {
        sources.add(resolve(sourceFolder));
        return this;
    }

    /** Sets the file of the main pack, overriding the {@code output} setting. */
    public BakeRequest output(Path pack) {
        output = resolve(pack);
        return this;
    }

    /** Reads the settings from this file instead of {@code kiln.toml}. It must exist. */
    public BakeRequest config(Path file) {
        config = resolve(file);
        return this;
    }

    /** Overrides a setting for every asset, written as {@code KEY=VALUE}. */
    public BakeRequest set(String assignment) {
        overrides.add(assignment);
        return this;
    }

    /** Changes the default of a string setting. The settings file can still override it. */
    @Internal
    public BakeRequest setDefault(String key, String text) {
        defaults.put(key, text);
        return this;
    }

    /** Applies the table {@code [profile.NAME]} of the settings file. */
    public BakeRequest profile(String name) {
        profile = name;
        return this;
    }

    /** Applies this profile if the settings file has it and no other is chosen. */
    @Internal
    public BakeRequest usualProfile(String name) {
        usualProfile = name;
        return this;
    }

    /** Bakes only the alternatives that one platform can use. */
    @Internal
    public BakeRequest restrict(Restriction toPlatform) {
        restriction = toPlatform;
        return this;
    }

    /** Sets the cache's folder, which by default is {@code .kiln/cache} beside the settings file. */
    public BakeRequest cache(Path cacheFolder) {
        cache = resolve(cacheFolder);
        return this;
    }

    /** Neither reads nor writes any cache. */
    public BakeRequest noCache() {
        cached = false;
        return this;
    }

    /** Sets the number of threads, which by default is the number of cores. */
    public BakeRequest jobs(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("a bake needs at least one job, not " + threads);
        }
        jobs = threads;
        return this;
    }

    /** Whether a bake with errors still writes what did bake. */
    public BakeRequest keepGoing(boolean enabled) {
        keepGoing = enabled;
        return this;
    }

    /** Whether warnings fail the bake. */
    public BakeRequest strict(boolean enabled) {
        strict = enabled;
        return this;
    }

    /**
     * Splits the steps into {@code count} shards, and runs only shard {@code number}, counted from 1, into the cache.
     */
    @Internal
    public BakeRequest shard(int number, int count) {
        shard = new Shard(number, count);
        return this;
    }

    /** Whether the result says why each step ran, and how long it took. */
    @Internal
    public BakeRequest explain(boolean enabled) {
        explain = enabled;
        return this;
    }

    /** The folder that the bake runs in. */
    public Path folder() {
        return folder;
    }

    /** Loads the settings that this request would bake with, and adds their errors to {@code diagnostics}. */
    @Internal
    public Project settings(Diagnostics diagnostics) {
        return settingsRequest().load(Bakers.of(loader()), diagnostics);
    }

    boolean isShard() {
        return shard != null;
    }

    BakeParameters options(Mode mode) {
        SettingsRequest settings = settingsRequest();
        Path cacheFolder =
                cache != null ? cache : settings.file().resolveSibling(".kiln").resolve("cache");
        Shard share = mode == Mode.SHARD ? shard : null;
        return new BakeParameters(
                mode, settings, cacheFolder, cached, keepGoing, strict, explain, jobs, share, loader());
    }

    private SettingsRequest settingsRequest() {
        return new SettingsRequest(
                config != null ? config : folder.resolve("kiln.toml"),
                config != null,
                new TreeMap<>(defaults),
                profile,
                usualProfile,
                List.copyOf(overrides),
                List.copyOf(sources),
                output,
                restriction);
    }

    private static ClassLoader loader() {
        return Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), BakeRequest.class.getClassLoader());
    }

    private Path resolve(Path path) {
        return folder.resolve(path).normalize();
    }
}
