package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What to bake. Each setter stands for a flag of {@code kiln bake}, and returns this request. */
public final class BakeRequest {
    final Path folder;
    final List<Path> sources = new ArrayList<>();
    final List<String> overrides = new ArrayList<>();
    final Map<String, String> defaults = new TreeMap<>();

    @Nullable
    Path config;

    @Nullable
    Path output;

    @Nullable
    Path cache;

    String profile = "";
    boolean cached = true;
    boolean keepGoing;
    boolean strict;
    int jobs = Runtime.getRuntime().availableProcessors();

    /** A bake as if run in {@code folder}: its {@code kiln.toml} is read, and paths given here are relative to it. */
    public BakeRequest(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Adds a source folder. Those given here replace the {@code sources} setting. */
    public BakeRequest source(Path sourceFolder) {
        sources.add(resolve(sourceFolder));
        return this;
    }

    /** The main pack, in place of the {@code output} setting. */
    public BakeRequest output(Path pack) {
        output = resolve(pack);
        return this;
    }

    /** The settings file, in place of {@code kiln.toml}. It must exist. */
    public BakeRequest config(Path file) {
        config = resolve(file);
        return this;
    }

    /** Overrides a setting for every asset, written as {@code KEY=VALUE}. */
    public BakeRequest set(String assignment) {
        overrides.add(assignment);
        return this;
    }

    /** Gives a setting whose value is a string another default, which the settings file may still change. */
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

    /** The cache's folder, in place of {@code .kiln/cache} beside the settings file. */
    public BakeRequest cache(Path cacheFolder) {
        cache = resolve(cacheFolder);
        return this;
    }

    /** Neither reads nor writes any cache. */
    public BakeRequest noCache() {
        cached = false;
        return this;
    }

    /** The number of threads; one for each core by default. */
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

    /** Text that differs between any two requests that may have different results. */
    String identity() {
        StringBuilder text = new StringBuilder();
        for (Iterable<?> list : List.of(sources, overrides, defaults.entrySet())) {
            for (Object element : list) {
                text.append(element).append('\0');
            }
            text.append('\n');
        }
        for (Object value : new Object[] {folder, config, output, profile, keepGoing, strict}) {
            text.append(value).append('\0');
        }
        return text.toString();
    }

    Path settingsFile() {
        return config != null ? config : folder.resolve("kiln.toml");
    }

    Path stateFolder() {
        return settingsFile().resolveSibling(".kiln");
    }

    Path cacheFolder() {
        return cache != null ? cache : stateFolder().resolve("cache");
    }

    private Path resolve(Path path) {
        return folder.resolve(path).normalize();
    }
}
