package dev.kiln.pipeline.settings;

import dev.kiln.pipeline.diagnostic.Diagnostics;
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
        return nested(key, value.get());
    }

    static Map<String, Written> nested(String key, Written value) {
        int dot = key.indexOf('.');
        return dot < 0
                ? Map.of(key, value)
                : Map.of(key.substring(0, dot), Written.table(nested(key.substring(dot + 1), value), Origin.OVERRIDE));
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
