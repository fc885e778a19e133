package dev.kiln.core.asset;

/**
 * Prepares what a kind of asset needs beyond its view: GPU objects, and the assets that it refers to. A kind with no
 * loader is ready as soon as it has been read.
 *
 * <pre>{@code
 * assets.register(Mesh.KIND, (mesh, scope) -> {
 *     Buffer vertices = upload(mesh);
 *     scope.onClose(() -> device.destroy(vertices));
 *     return new Model(vertices, scope.load(mesh.skin()));
 * });
 * }</pre>
 *
 * @param <T> the view
 */
@FunctionalInterface
public interface Loader<T> {
    /**
     * Called on the game's thread when an asset is loaded, and again when its bytes change.
     *
     * @param scope closed when the asset is released or swapped, or if this method throws
     * @return what {@link Asset#prepared} then gives
     */
    Object prepare(T view, Scope scope);

    /**
     * Offers to put changed contents into what was prepared, so that whoever holds that sees them. Throwing refuses the
     * change: the message is printed and the last good version stays.
     *
     * @param asset the asset, still with its old view
     * @return whether that was done; if not, the new view is prepared afresh
     */
    default boolean swapInPlace(Asset<T> asset, T changed) {
        return false;
    }

    /**
     * Offers to refill the buffers and images that were prepared, after the device was lost. Their handles still work,
     * and they hold zeros. By default the present view is offered to {@link #swapInPlace}.
     *
     * @return whether that was done, or there was nothing to refill; if not, the view is prepared afresh
     */
    default boolean restore(Asset<T> asset) {
        return swapInPlace(asset, asset.get());
    }
}
