package dev.kiln.pipeline.engine.settings;

import java.util.List;
import java.util.Map;

/** Values for the assets whose names match any of the patterns. */
public record Rule(List<Glob> patterns, Map<String, Object> values, Origin origin) {
    public boolean matches(String name) {
        for (Glob pattern : patterns) {
            if (pattern.matches(name)) {
                return true;
            }
        }
        return false;
    }
}
