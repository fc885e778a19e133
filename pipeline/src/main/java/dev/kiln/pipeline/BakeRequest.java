package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.ProjectLoader;
import dev.kiln.pipeline.engine.settings.Restriction;
import dev.kiln.pipeline.engine.step.Bakers;
import java.nio.file.Files;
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
    String usualProfile = "";
    Restriction restriction = Restriction.NONE;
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

    /** The settings that this request would bake with. Their faults go to {@code diagnostics}. */
    @Internal
    public Project settings(Diagnostics diagnostics) {
        return settings(Bakers.of(Pipeline.loader()), new FileFacts(), diagnostics);
    }

    Project settings(List<Baker> bakers, FileFacts facts, Diagnostics diagnostics) {
        Path file = settingsFile();
        ProjectLoader loader = new ProjectLoader(file, bakers, diagnostics);
        defaults.forEach(loader::addDefault);
        if (facts.stat(file).type() != Stat.Type.ABSENT || config != null || Files.isSymbolicLink(file)) {
            loader.readFile();
        }
        if (!profile.isEmpty()) {
            loader.chooseProfile(profile);
        } else if (!usualProfile.isEmpty() && loader.hasProfile(usualProfile)) {
            loader.chooseProfile(usualProfile);
        }
        overrides.forEach(loader::override);
        if (!sources.isEmpty()) {
            loader.overrideSources(sources);
        }
        if (output != null) {
            loader.overrideOutput(output);
        }
        loader.restrict(restriction);
        return loader.project();
    }

    /** Text that differs between any two requests that may have different results. */
    String identity() {
        StringBuilder text = new StringBuilder();
        for (Iterable<?> list : List.of(
                sources, overrides, defaults.entrySet(), restriction.usable().entrySet())) {
            for (Object element : list) {
                text.append(element).append('\0');
            }
            text.append('\n');
        }
        for (Object value : new Object[] {folder, config, output, profile, usualProfile, keepGoing, strict}) {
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
