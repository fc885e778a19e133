/**
 * Mounted packs, and assets loaded from them into shared, counted handles whose contents can be swapped. Uses the
 * packs and the device; what draws or plays an asset lives elsewhere and joins in through a Loader.
 */
@NullMarked
package dev.kiln.core.asset;

import org.jspecify.annotations.NullMarked;
