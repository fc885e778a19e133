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
record Written(Object plain, Origin origin, Map<String, Written> table, List<Written> list) {
    static Written scalar(Object value, Origin origin) {
        return new Written(value, origin, Map.of(), List.of());
    }

    static Written table(Map<String, Written> members, Origin origin) {
        Map<String, Object> plain = new TreeMap<>();
        members.forEach((key, member) -> plain.put(key, member.plain()));
        return new Written(plain, origin, members, List.of());
    }

    static Written list(List<Written> elements, Origin origin) {
        return new Written(elements.stream().map(Written::plain).toList(), origin, Map.of(), elements);
    }

    /** The elements of a list, or else this value alone. */
    List<Written> elements() {
        return plain instanceof List ? list : List.of(this);
    }
}
