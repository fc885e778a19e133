package dev.kiln.pipeline.engine.settings;

import java.util.List;
import java.util.Map;

/** Values for the assets whose names match any of the patterns. */
public record Rule(List<LocatedGlob> patterns, Map<String, Object> values) {
    public boolean matches(String name) {
        for (LocatedGlob pattern : patterns) {
            if (pattern.glob().matches(name)) {
                return true;
            }
        }
        return false;
    }
}
