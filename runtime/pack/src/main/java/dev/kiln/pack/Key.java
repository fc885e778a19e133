package dev.kiln.pack;

/**
 * The name of an asset together with its kind, so that the compiler knows what it reads as. The bake generates one for
 * every asset.
 *
 * @param <T> the view
 * @param name the source's path below its source folder, such as {@code ui/coin.png}
 */
public record Key<T>(Kind<T> kind, String name) {
    @Override
    public String toString() {
        return kind + " '" + name + "'";
    }
}
