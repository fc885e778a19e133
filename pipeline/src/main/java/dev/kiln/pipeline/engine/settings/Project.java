package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The settings of one project: those of the whole, and those of each asset. Paths are absolute. */
public final class Project {
    private final Path folder;
    private final List<Map<String, Object>> base;
    private final List<LocatedGlob> excludes;
    private final List<Rule> rules;
    private final List<Map<String, Object>> overrides;
    private final Restriction restriction;
    private final ResolvedSettings whole;
    private final Map<BitSet, ResolvedSettings> byRules = new HashMap<>();

    Project(
            Path folder,
            List<Map<String, Object>> base,
            List<LocatedGlob> excludes,
            List<Rule> rules,
            List<Map<String, Object>> overrides,
            Restriction restriction) {
        this.folder = folder;
        this.base = base;
        this.excludes = excludes;
        this.rules = rules;
        this.overrides = overrides;
        this.restriction = restriction;
        this.whole = layered(new BitSet());
    }

    /** The folder to which paths in the settings are relative. */
    public Path folder() {
        return folder;
    }

    public <T> T get(Setting<T> setting) {
        return whole.get(setting);
    }

    public boolean isSet(Setting<?> setting) {
        return whole.isSet(setting);
    }

    public Path path(Setting<Path> setting) {
        return folder.resolve(get(setting)).normalize();
    }

    public List<Path> sourceFolders() {
        return get(BakeKeys.SOURCES).stream()
                .map(source -> folder.resolve(source).normalize())
                .distinct()
                .toList();
    }

    /** The patterns of {@code exclude}, from every layer. */
    public List<LocatedGlob> excludes() {
        return excludes;
    }

    /** The folder in which all packs land. */
    public Path outputFolder() {
        return Objects.requireNonNullElse(path(BakeKeys.OUTPUT).getParent(), folder);
    }

    /** The file of the pack that {@code pack.name} calls {@code name}, or of the main pack for the empty name. */
    public Path packFile(String name) {
        return name.isEmpty() ? path(BakeKeys.OUTPUT) : path(BakeKeys.OUTPUT).resolveSibling(name + ".kpak");
    }

    /** The settings of one asset. Assets that match the same rules share one object. */
    public synchronized ResolvedSettings settingsOf(String name) {
        BitSet matching = new BitSet();
        for (int i = 0; i < rules.size(); i++) {
            matching.set(i, rules.get(i).matches(name));
        }
        return byRules.computeIfAbsent(matching, this::layered);
    }

    /** Reports each pattern of a rule that matches none of these files. */
    public void checkRules(List<? extends SourceFile> files, Diagnostics diagnostics) {
        rules.stream()
                .filter(rule -> !Boolean.TRUE.equals(rule.values().get(BakeKeys.OPTIONAL.key())))
                .flatMap(rule -> rule.patterns().stream())
                .filter(pattern ->
                        files.stream().noneMatch(file -> pattern.glob().matches(file.name())))
                .map(this::unmatched)
                .forEach(diagnostics::add);
    }

    private Diagnostic unmatched(LocatedGlob pattern) {
        String problem = "this rule matches nothing with \"" + pattern.glob() + "\"";
        return sourceFolders().stream().anyMatch(pattern.glob()::mentions)
                ? pattern.origin().error(problem + ", which names a source folder", Glob.ADVICE)
                : pattern.origin().warning(problem, Glob.ADVICE);
    }

    private ResolvedSettings layered(BitSet matching) {
        List<Map<String, Object>> layers = new ArrayList<>(base);
        matching.stream().forEach(rule -> layers.add(rules.get(rule).values()));
        layers.addAll(overrides);
        return new ResolvedSettings(layers, restriction);
    }
}
