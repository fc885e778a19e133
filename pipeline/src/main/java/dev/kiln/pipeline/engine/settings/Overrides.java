package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.diagnostic.Diagnostics;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code KEY=VALUE}, where the value is TOML or else a bare string. */
final class Overrides {
    private Overrides() {}

    /** The override as a top table; empty if it is malformed. */
    static Map<String, Written> parse(String override, Diagnostics diagnostics) {
        int equals = override.indexOf('=');
        if (equals <= 0) {
            diagnostics.add(Origin.OVERRIDE.error("'" + override + "' has no key and value", "write KEY=VALUE"));
            return Map.of();
        }
        String key = override.substring(0, equals).strip();
        Optional<Written> value = value(override.substring(equals + 1).strip());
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

    static Map<String, Written> nested(String key, Written value) {
        return nested(List.of(key.split("\\.", -1)), value);
    }

    private static Map<String, Written> nested(List<String> path, Written value) {
        List<String> rest = path.subList(1, path.size());
        return Map.of(path.get(0), rest.isEmpty() ? value : Written.table(nested(rest, value), Origin.OVERRIDE));
    }

    /** Words are most of what is ever overridden, and they need no parser. */
    private static Optional<Written> value(String text) {
        if (text.equals("true") || text.equals("false")) {
            return Optional.of(Written.scalar(Boolean.valueOf(text), Origin.OVERRIDE));
        }
        Optional<Written> bare = Optional.of(Written.scalar(text, Origin.OVERRIDE));
        if (text.isEmpty() || Character.isLetter(text.charAt(0))) {
            return bare;
        }
        Optional<Written> toml = TomlText.value(text);
        return toml.isPresent() || "[{\"'".indexOf(text.charAt(0)) >= 0 ? toml : bare;
    }
}
