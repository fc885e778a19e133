package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Parses TOML. The parser takes a while to load, so nothing else refers to it. */
final class TomlText {
    private final Function<@Nullable TomlPosition, Origin> origins;

    private TomlText(Function<@Nullable TomlPosition, Origin> origins) {
        this.origins = origins;
    }

    /** The top table of a settings file; empty if it has errors of syntax. */
    static Map<String, TomlValue> file(Path file, String text, Diagnostics diagnostics) {
        TomlText toml =
                new TomlText(at -> at == null ? new Origin(file, 0, 0) : new Origin(file, at.line(), at.column()));
        try {
            return toml.top(text, diagnostics);
        } catch (StackOverflowError e) {
            diagnostics.add(new Origin(file, 0, 0).error("the values are nested too deeply", "flatten them"));
            return Map.of();
        }
    }

    private Map<String, TomlValue> top(String text, Diagnostics diagnostics) {
        TomlParseResult parsed = parse(text);
        if (parsed == null) {
            List<String> lines = text.lines().toList();
            int sound = parsableLines(lines);
            TomlParseResult start = Toml.parse(joined(lines, sound));
            report(start, diagnostics);
            if (!start.hasErrors()) {
                diagnostics.add(
                        origins.apply(TomlPosition.positionAt(sound + 1, 1)).error("this is not TOML", remedyFor("")));
            }
            return Map.of();
        }
        report(parsed, diagnostics);
        return parsed.hasErrors() ? Map.of() : members(parsed);
    }

    private void report(TomlParseResult parsed, Diagnostics diagnostics) {
        for (TomlParseError error : parsed.errors()) {
            String message = String.valueOf(error.getMessage());

            String problem = message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1);
            diagnostics.add(origins.apply(error.position()).error(problem, remedyFor(message)));
        }
    }

    /** Returns null if the parser crashes, as it can while it recovers from a syntax error. */
    private static @Nullable TomlParseResult parse(String text) {
        try {
            return Toml.parse(text);
        } catch (RuntimeException e) {
            return null;
        }
    }

    /**
     * Finds how many lines the parser reads without crashing. The error that caused the crash is usually among them.
     */
    private static int parsableLines(List<String> lines) {
        int good = 0;
        int bad = lines.size();
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            if (parse(joined(lines, middle)) == null) {
                bad = middle;
            } else {
                good = middle;
            }
        }
        return good;
    }

    private static String joined(List<String> lines, int count) {
        return String.join("\n", lines.subList(0, count)) + "\n";
    }

    private static String remedyFor(String message) {
        if (message.contains("escape")) {
            return "write paths with / or in 'single quotes'";
        } else if (message.matches("(?i)unexpected '\\\\u(00a0|201[89cd])'.*")) {
            return "retype this no-break space or curly quote as a plain one";
        }
        return "correct the TOML: text goes in \"quotes\" and each key is set once";
    }

    /** The parts of a dotted key, some of which are in quotes; a malformed key is its one part. */
    static List<String> key(String text) {
        try {
            return Toml.parseDottedKey(text);
        } catch (IllegalArgumentException malformed) {
            return List.of(text);
        }
    }

    /** The value of an override, if it is TOML. */
    static Optional<TomlValue> value(String text) {
        TomlParseResult parsed = parse("value = " + text);
        return parsed == null || parsed.hasErrors() || parsed.size() != 1
                ? Optional.empty()
                : Optional.ofNullable(
                        new TomlText(at -> Origin.OVERRIDE).members(parsed).get("value"));
    }

    private Map<String, TomlValue> members(TomlTable table) {
        Map<String, TomlValue> members = new LinkedHashMap<>();
        for (String key : table.keySet()) {
            List<String> path = List.of(key);
            members.put(
                    key, written(Objects.requireNonNull(table.get(path)), origins.apply(table.inputPositionOf(path))));
        }
        return members;
    }

    private TomlValue written(Object value, Origin origin) {
        if (value instanceof TomlTable table) {
            return TomlValue.table(members(table), origin);
        } else if (value instanceof TomlArray array) {
            List<TomlValue> elements = new ArrayList<>();
            for (int i = 0; i < array.size(); i++) {
                elements.add(written(array.get(i), origins.apply(array.inputPositionOf(i))));
            }
            return TomlValue.list(elements, origin);
        }
        return TomlValue.scalar(value instanceof Number || value instanceof Boolean ? value : value.toString(), origin);
    }
}
