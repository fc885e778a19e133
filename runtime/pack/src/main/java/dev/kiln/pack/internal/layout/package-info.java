/**
 * Every binary layout of the format, as named offsets. The views and the bakers both use these. Uses nothing.
 */
@NullMarked
package dev.kiln.pack.internal.layout;

import org.jspecify.annotations.NullMarked;
