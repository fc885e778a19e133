/**
 * Keeps the results of steps under a hash of all that went into them, on disk and on a shared server.
 */
@NullMarked
package dev.kiln.pipeline.engine.cache;

import org.jspecify.annotations.NullMarked;
