package dev.kiln.pipeline.baker;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A key of {@code kiln.toml}, such as {@code texture.mipmaps}, with its default and the way to read its value.
 *
 * @param reader turns a TOML value into a {@code T} with the help of {@link Values}, which also says what it may get
 *     and how it refuses
 */
public record Setting<T>(String key, T defaultValue, Function<Object, T> reader) {
    /** {@code true} or {@code false}. */
    public static Setting<Boolean> flag(String key, boolean defaultValue) {
        return new Setting<>(key, defaultValue, Values::flag);
    }

    /** A whole number from {@code least} to {@code most}. */
    public static Setting<Integer> integer(String key, int defaultValue, int least, int most) {
        return new Setting<>(key, defaultValue, value -> Values.integer(value, least, most));
    }

    /** A number from {@code least} to {@code most}. */
    public static Setting<Double> number(String key, double defaultValue, double least, double most) {
        return new Setting<>(key, defaultValue, value -> Values.number(value, least, most));
    }

    /** A constant of an enum, written in lower case with hyphens. */
    public static <E extends Enum<E>> Setting<E> choice(String key, E defaultValue) {
        return new Setting<>(key, defaultValue, value -> Values.choice(value, defaultValue.getDeclaringClass()));
    }

    /** A value that has no default. */
    public static <T> Setting<Optional<T>> optional(String key, Function<Object, T> reader) {
        return new Setting<>(key, Optional.empty(), value -> Optional.of(reader.apply(value)));
    }

    /** One value or a list of them. */
    public static <T> Setting<List<T>> list(String key, List<T> defaultValue, Function<Object, T> element) {
        return new Setting<>(key, defaultValue, value -> Values.list(value, element));
    }

    /** One folder or a list of them; none by default. */
    public static Setting<List<Folder>> folders(String key) {
        return list(key, List.of(), value -> new Folder(Values.text(value).replace('\\', '/')));
    }
}
