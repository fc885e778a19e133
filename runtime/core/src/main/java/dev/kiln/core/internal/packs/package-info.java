/** What the assets need of a host: the bytes of packs, background work and live edits. */
@NullMarked
package dev.kiln.core.internal.packs;

import org.jspecify.annotations.NullMarked;
