package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code KEY=VALUE}, where the value is TOML or else a bare string. */
final class Overrides {
    private Overrides() {}

    /** Parses the override as a top-level table, which is empty if the override is malformed. */
    static Map<String, TomlValue> parse(String override, Diagnostics diagnostics) {
        int equals = override.indexOf('=');
        if (equals <= 0) {
            diagnostics.add(Origin.OVERRIDE.error("'" + override + "' has no key and value", "write KEY=VALUE"));
            return Map.of();
        }
        String key = override.substring(0, equals).strip();
        Optional<TomlValue> value = value(override.substring(equals + 1).strip());
        if (value.isEmpty()) {
            diagnostics.add(Origin.OVERRIDE.error(
                    "the value of " + key + " is not TOML",
                    "quote it for the shell, as in '" + key + "=[\"a\", \"b\"]'"));
            return Map.of();
        }
        return key.contains("\"") || key.contains("'")
                ? nested(TomlText.key(key), value.get())
                : nested(key, value.get());
    }

    static Map<String, TomlValue> nested(String key, TomlValue value) {
        return nested(List.of(key.split("\\.", -1)), value);
    }

    private static Map<String, TomlValue> nested(List<String> path, TomlValue value) {
        List<String> rest = path.subList(1, path.size());
        return Map.of(path.get(0), rest.isEmpty() ? value : TomlValue.table(nested(rest, value), Origin.OVERRIDE));
    }

    /** Most overrides are single words, which are read without loading the TOML parser. */
    private static Optional<TomlValue> value(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Optional.of(TomlValue.scalar(Boolean.valueOf(text), Origin.OVERRIDE));
        }
        Optional<TomlValue> bare = Optional.of(TomlValue.scalar(text, Origin.OVERRIDE));
        if (text.isEmpty() || Character.isLetter(text.charAt(0))) {
            return bare;
        }
        Optional<TomlValue> toml = TomlText.value(text);
        return toml.isPresent() || "[{\"'".indexOf(text.charAt(0)) >= 0 ? toml : bare;
    }
}
