/**
 * Opens a pack and finds its entries. Start at {@link dev.kiln.pack.Pack}; the views of each kind are in the packages
 * below this one. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack;

import org.jspecify.annotations.NullMarked;
