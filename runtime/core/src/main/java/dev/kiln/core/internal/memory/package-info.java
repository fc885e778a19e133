/**
 * Memory that is given back all at once, at the end of a lifetime.
 */
@NullMarked
package dev.kiln.core.internal.memory;

import org.jspecify.annotations.NullMarked;
