package dev.kiln.pipeline.engine.settings;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Checks written settings against the known ones, and turns nested tables into values by dotted key. */
final class SettingsReader {
    private static final String RULE = "rule";
    private static final String MATCH = "match";
    private static final String PROFILE = "profile";

    private final Map<String, Setting<?>> known = new TreeMap<>();
    private final Diagnostics diagnostics;

    /** The top of a file, or one profile. */
    record Section(
            Map<String, Object> values, List<LocatedGlob> excludes, List<Rule> rules, Map<String, Section> profiles) {
        static final Section EMPTY = new Section(Map.of(), List.of(), List.of(), Map.of());
    }

    SettingsReader(List<Baker> bakers, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        BakeKeys.OF_PROJECT.forEach(this::register);
        GameKeys.ALL.forEach(this::register);
        BakeKeys.OF_ASSET.forEach(this::register);
        List<String> kinds =
                bakers.stream().map(Baker::kind).distinct().sorted().toList();
        known.put(BakeKeys.KIND.key(), Setting.optional(BakeKeys.KIND.key(), value -> Values.oneOf(value, kinds)));
        bakers.forEach(baker -> baker.settings().forEach(this::register));
    }

    private void register(Setting<?> setting) {
        known.putIfAbsent(setting.key(), setting);
    }

    Section section(Map<String, TomlValue> table, boolean isProfile) {
        Section section = new Section(new HashMap<>(), new ArrayList<>(), new ArrayList<>(), new TreeMap<>());
        table.forEach((key, written) -> {
            if (key.equals(RULE)) {
                written.elements().forEach(rule -> addRule(rule, section.rules()));
            } else if (key.equals(BakeKeys.EXCLUDE.key())) {
                section.excludes().addAll(patterns(key, written));
            } else if (key.equals(PROFILE) && !isProfile) {
                table(written, "[profile.NAME]").forEach((name, body) -> section.profiles()
                        .put(name, section(table(body, "[profile.NAME]"), true)));
            } else {
                add(key, written, section.values(), false);
            }
        });
        return section;
    }

    private void addRule(TomlValue rule, List<Rule> rules) {
        Map<String, Object> values = new HashMap<>();
        Map<String, TomlValue> table = table(rule, "[[rule]]");
        table.forEach((key, written) -> {
            if (!key.equals(MATCH)) {
                add(key, written, values, true);
            }
        });
        if (values.containsKey(BakeKeys.KIND.key())) {
            values.putIfAbsent(
                    BakeKeys.OPTIONAL.key(),
                    false); // Without this, the rule would inherit the value of an earlier rule.
        }
        TomlValue match = table.get(MATCH);
        if (match == null) {
            diagnostics.add(rule.origin().error("this rule has no 'match'", "add one, such as match = \"sprites/**\""));
        } else {
            rules.add(new Rule(patterns(MATCH, match), values));
        }
    }

    private List<LocatedGlob> patterns(String key, TomlValue written) {
        return written.elements().stream()
                .filter(each -> isValid(key, each, Glob::read))
                .map(each -> new LocatedGlob(Glob.read(each.plain()), each.origin()))
                .toList();
    }

    private void add(String key, TomlValue written, Map<String, Object> values, boolean inRule) {
        Setting<?> setting = known.get(key);
        if (setting == null) {
            addGroup(key, written, values, inRule);
        } else if (inRule && (BakeKeys.OF_PROJECT.contains(setting) || GameKeys.ALL.contains(setting))) {
            diagnostics.add(written.origin()
                    .error(
                            "'" + key + "' holds for the whole project and cannot be in a rule",
                            "move it above the first [[rule]]"));
        } else if (isValid(key, written, setting.reader())) {
            values.put(key, written.plain());
        }
    }

    private void addGroup(String key, TomlValue written, Map<String, Object> values, boolean inRule) {
        Map<String, TomlValue> group = written.table();
        if (!group.isEmpty()) {
            group.forEach((name, member) -> add(key + "." + name, member, values, inRule));
        } else if (!(written.plain() instanceof Map)
                || known.keySet().stream().noneMatch(name -> name.startsWith(key + "."))) {
            diagnostics.add(written.origin().error("unknown setting '" + key + "'", advice(key)));
        }
    }

    private String advice(String key) {
        for (int dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
            String rest = key.substring(dot + 1);
            if (known.containsKey(rest)) {
                return "'" + rest + "' belongs above the first [table], since every key below one is inside it";
            }
        }
        List<String> names = new ArrayList<>(known.keySet());
        names.addAll(List.of(RULE, MATCH, PROFILE));
        names.remove(key);
        return Spelling.suggest(key, names, "docs/bake/settings.md lists the settings");
    }

    private boolean isValid(String key, TomlValue written, Function<Object, ?> reader) {
        try {
            return reader.apply(written.plain()) != null;
        } catch (BakeException e) {
            diagnostics.add(written.origin().error(key + " " + e.problem(), e.remedy()));
            return false;
        }
    }

    private Map<String, TomlValue> table(TomlValue written, String form) {
        if (!(written.plain() instanceof Map)) {
            diagnostics.add(written.origin().error("a table is needed here", "start it with " + form));
        }
        return written.table();
    }
}
