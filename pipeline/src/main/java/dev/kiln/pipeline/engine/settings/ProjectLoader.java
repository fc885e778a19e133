package dev.kiln.pipeline.engine.settings;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.settings.SettingsReader.Section;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.pipeline.internal.text.EncodingException;
import dev.kiln.pipeline.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Merges a project's settings in layers. From weakest to strongest, these are the defaults of the command or plugin,
 * the file, its profile, the file's rules, the profile's rules, and the overrides. Only {@code exclude} is never
 * overridden: the patterns of all layers add up.
 */
public final class ProjectLoader {
    private static final int MAX_FILE_BYTES = 4 << 20;

    private final Path file;
    private final SettingsReader reader;
    private final Diagnostics diagnostics;
    private final List<Map<String, Object>> defaults = new ArrayList<>();
    private final List<Map<String, Object>> overrides = new ArrayList<>();
    private final List<LocatedGlob> addedExcludes = new ArrayList<>();
    private Section top = Section.EMPTY;
    private Section profile = Section.EMPTY;
    private Restriction restriction = Restriction.NONE;

    /** @param file where the settings file is or would be; paths are relative to its folder */
    public ProjectLoader(Path file, List<Baker> bakers, Diagnostics diagnostics) {
        this.file = file;
        this.reader = new SettingsReader(bakers, diagnostics);
        this.diagnostics = diagnostics;
    }

    public void addDefault(String key, String text) {
        defaults.add(values(Overrides.nested(key, TomlValue.scalar(text, Origin.OVERRIDE))));
    }

    public void readFile() {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                diagnostics.add(
                        Diagnostics.error(file, "a settings file must be under 4 MiB", "check that this is one"));
                return;
            }
            top = reader.section(TomlText.file(file, Text.decode(bytes), diagnostics), false);
        } catch (EncodingException e) {
            diagnostics.add(new Origin(file, e.line(), e.column()).error(e.getMessage(), EncodingException.REMEDY));
        } catch (IOException e) {
            diagnostics.add(Diagnostics.error(file, "cannot be read: " + FileFaults.cause(e), "check the path"));
        }
    }

    public boolean hasProfile(String name) {
        return top.profiles().containsKey(name);
    }

    public void chooseProfile(String name) {
        Section chosen = top.profiles().get(name);
        if (chosen != null) {
            profile = chosen;
        } else if (!diagnostics.hasErrors()) {
            String advice = Spelling.suggest(name, top.profiles().keySet(), "add a table [profile." + name + "]");
            diagnostics.add(Diagnostics.error(file, "there is no profile '" + name + "'", advice));
        }
    }

    /** Adds {@code KEY=VALUE}. */
    public void override(String assignment) {
        overrides.add(values(Overrides.parse(assignment, diagnostics)));
    }

    public void overrideSources(List<Path> folders) {
        overrides.add(Map.of(
                BakeKeys.SOURCES.key(), folders.stream().map(Path::toString).toList()));
    }

    public void overrideOutput(Path pack) {
        overrides.add(Map.of(BakeKeys.OUTPUT.key(), pack.toString()));
    }

    public void restrict(Restriction toPlatform) {
        restriction = toPlatform;
    }

    public Project project() {
        List<Map<String, Object>> base = new ArrayList<>(defaults);
        base.addAll(List.of(top.values(), profile.values()));
        List<Rule> rules = new ArrayList<>(top.rules());
        rules.addAll(profile.rules());
        List<LocatedGlob> excludes = new ArrayList<>(top.excludes());
        excludes.addAll(profile.excludes());
        excludes.addAll(addedExcludes);
        return new Project(StagedFile.folderOf(file), base, excludes, rules, List.copyOf(overrides), restriction);
    }

    private Map<String, Object> values(Map<String, TomlValue> table) {
        Section section = reader.section(table, true);
        if (!section.rules().isEmpty()) {
            diagnostics.add(Origin.OVERRIDE.error("a rule cannot be an override", "write it in kiln.toml"));
        }
        addedExcludes.addAll(section.excludes());
        return section.values();
    }
}
