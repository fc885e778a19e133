package dev.kiln.pack;

import java.util.function.Function;

/**
 * A kind of asset: its name in a pack, the version of its payload, and the view that reads it. Each view has its kind
 * as a constant called {@code KIND}. A game that bakes a kind of its own makes one the same way.
 *
 * @param <T> the view
 */
public final class Kind<T> {
    private final String name;
    private final int version;
    private final Class<T> type;
    private final Function<Entry, T> view;

    /**
     * @param name up to 64 lower-case letters, digits, dots and hyphens. Kiln's own kinds never have a dot, so a name
     *     such as {@code studio.dialogue} will meet none of them
     * @param version the newest payload version, from 1; the view must read the older ones too
     * @param type the view's class, whose constant {@code KIND} generated code refers to
     * @param view makes the view, and throws {@link Entry#damaged} for a payload that does not hold together.
     *     A view is kept and handed to any thread, so it must not change.
     */
    public Kind(String name, int version, Class<T> type, Function<Entry, T> view) {
        if (!isName(name) || version < 1 || version > 0xFFFF) {
            throw new IllegalArgumentException("kind '" + name + "' version " + version
                    + ": use up to 64 of a-z, 0-9, '.' and '-', and a version from 1 to 65535");
        }
        this.name = name;
        this.version = version;
        this.type = type;
        this.view = view;
    }

    private static boolean isName(String name) {
        for (char c : name.toCharArray()) {
            if (!(c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c == '.' || c == '-')) {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= 64;
    }

    /** The name that entries of this kind carry. */
    public String name() {
        return name;
    }

    /** The newest payload version that the view reads. */
    public int version() {
        return version;
    }

    /** The view's class. */
    public Class<T> type() {
        return type;
    }

    /** The key of the asset of this kind that is called {@code name}. */
    public Key<T> key(String name) {
        return new Key<>(this, name);
    }

    T view(Entry entry) {
        return view.apply(entry);
    }

    @Override
    public String toString() {
        return name;
    }
}
