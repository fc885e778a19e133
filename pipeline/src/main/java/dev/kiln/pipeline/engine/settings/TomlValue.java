package dev.kiln.pipeline.engine.settings;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A value as the user wrote it, with the place of each of its parts.
 *
 * @param plain the value in the form that a setting's reader takes
 * @param table its members, if it is a table
 * @param list its elements, if it is a list
 */
record TomlValue(Object plain, Origin origin, Map<String, TomlValue> table, List<TomlValue> list) {
    static TomlValue scalar(Object value, Origin origin) {
        return new TomlValue(value, origin, Map.of(), List.of());
    }

    static TomlValue table(Map<String, TomlValue> members, Origin origin) {
        Map<String, Object> plain = new TreeMap<>();
        members.forEach((key, member) -> plain.put(key, member.plain()));
        return new TomlValue(plain, origin, members, List.of());
    }

    static TomlValue list(List<TomlValue> elements, Origin origin) {
        return new TomlValue(elements.stream().map(TomlValue::plain).toList(), origin, Map.of(), elements);
    }

    /** The elements of a list, or else this value alone. */
    List<TomlValue> elements() {
        return plain instanceof List ? list : List.of(this);
    }
}
