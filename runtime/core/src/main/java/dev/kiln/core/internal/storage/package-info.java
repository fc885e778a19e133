/** The interface through which a platform keeps a game's stored data. It uses nothing else. */
@NullMarked
package dev.kiln.core.internal.storage;

import org.jspecify.annotations.NullMarked;
