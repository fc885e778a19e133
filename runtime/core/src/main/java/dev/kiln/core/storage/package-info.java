/** A game's stored data: saves, settings and scores, kept in the same way on every platform. */
@NullMarked
package dev.kiln.core.storage;

import org.jspecify.annotations.NullMarked;
