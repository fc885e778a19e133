package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.Setting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The settings that result from layers of values, where later layers win and tables are merged. */
public final class ResolvedSettings {
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, ParsedValue> readings = new ConcurrentHashMap<>();
    private final Restriction restriction;

    /**
     * A parsed value. Two bakers may define the same key, so the value is valid only for the setting that parsed it.
     */
    private record ParsedValue(Setting<?> setting, Object value) {}

    ResolvedSettings(List<Map<String, Object>> layers, Restriction restriction) {
        this.restriction = restriction;
        for (Map<String, Object> layer : layers) {
            layer.forEach((key, value) -> values.merge(key, value, ResolvedSettings::merged));
        }
    }

    @SuppressWarnings("unchecked") // A restriction gives a shorter list of the same elements.
    public <T> T get(Setting<T> setting) {
        return restriction.covers(setting) ? (T) restriction.apply(setting, read(setting)) : read(setting);
    }

    @SuppressWarnings("unchecked") // Each value is put under the setting that read it.
    private <T> T read(Setting<T> setting) {
        Object value = values.get(setting.key());
        if (value == null) {
            return setting.defaultValue();
        }
        ParsedValue reading = readings.get(setting.key());
        if (reading == null || reading.setting() != setting) {
            reading = new ParsedValue(setting, setting.reader().apply(value));
            readings.put(setting.key(), reading);
        }
        return (T) reading.value();
    }

    public boolean isSet(Setting<?> setting) {
        return values.containsKey(setting.key());
    }

    /** Returns a string that differs whenever the value of one of {@code settings} does. */
    public String fingerprint(List<Setting<?>> settings) {
        StringBuilder text = new StringBuilder();
        for (Setting<?> setting : settings) {
            Object value =
                    restriction.covers(setting) ? restriction.kept(setting, read(setting)) : values.get(setting.key());
            if (value != null) {
                append(text.append(setting.key()).append('='), value);
            }
        }
        return text.toString();
    }

    static Object merged(Object earlier, Object later) {
        if (!(earlier instanceof Map<?, ?> first && later instanceof Map<?, ?> second)) {
            return later;
        }
        Map<Object, Object> both = new TreeMap<>(first);
        second.forEach((key, value) -> both.merge(key, value, ResolvedSettings::merged));
        return both;
    }

    private static void append(StringBuilder text, Object value) {
        if (value instanceof Map<?, ?> table) {
            text.append('{');
            table.forEach((key, each) -> append(text, List.of(key, each)));
            text.append('}');
        } else if (value instanceof List<?> list) {
            text.append('[');
            list.forEach(each -> append(text, each));
            text.append(']');
        } else if (value instanceof String string) {
            text.append('"').append(string.length()).append(':').append(string);
        } else {
            text.append(value).append(';');
        }
    }
}
