/**
 * What loaded assets are on the GPU. The asset store makes these and the canvas draws from them, noting on each
 * cut how it last did so.
 */
@NullMarked
package dev.kiln.core.internal.resident;

import org.jspecify.annotations.NullMarked;
