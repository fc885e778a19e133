package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.engine.BakeParameters;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.ToolOptions;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.SettingsRequest;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.engine.step.Shard;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What to bake. Each setter stands for a flag of {@code kiln bake}, and returns this request. */
public final class BakeRequest {
    private final Path folder;
    private final List<Path> sources = new ArrayList<>();
    private final List<String> overrides = new ArrayList<>();
    private final ToolOptions toolOptions = new ToolOptions();
    private @Nullable Path config;
    private @Nullable Path output;
    private @Nullable Path cache;
    private String profile = "";
    private boolean cached = true;
    private boolean keepGoing;
    private boolean strict;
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

    /** Applies the table {@code [profile.NAME]} of the settings file. */
    public BakeRequest profile(String name) {
        profile = name;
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

    /** The folder that the bake runs in. */
    public Path folder() {
        return folder;
    }

    /** The options that only Kiln's own tools set. */
    @Internal
    public ToolOptions toolOptions() {
        return toolOptions;
    }

    /** Loads the settings that this request would bake with, and adds their errors to {@code diagnostics}. */
    @Internal
    public Project settings(Diagnostics diagnostics) {
        return settingsRequest().load(Bakers.of(loader()), diagnostics);
    }

    boolean isShard() {
        return toolOptions.shard() != null;
    }

    BakeParameters options(Mode mode) {
        SettingsRequest settings = settingsRequest();
        Path cacheFolder =
                cache != null ? cache : settings.file().resolveSibling(".kiln").resolve("cache");
        Shard shard = mode == Mode.SHARD ? toolOptions.shard() : null;
        return new BakeParameters(
                mode, settings, cacheFolder, cached, keepGoing, strict, toolOptions.explains(), jobs, shard, loader());
    }

    private SettingsRequest settingsRequest() {
        return new SettingsRequest(
                config != null ? config : folder.resolve("kiln.toml"),
                config != null,
                toolOptions.defaults(),
                profile,
                toolOptions.usualProfile(),
                List.copyOf(overrides),
                List.copyOf(sources),
                output,
                toolOptions.restriction());
    }

    private static ClassLoader loader() {
        return Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), BakeRequest.class.getClassLoader());
    }

    private Path resolve(Path path) {
        return folder.resolve(path).normalize();
    }
}
