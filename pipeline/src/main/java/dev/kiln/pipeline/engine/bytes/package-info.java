/**
 * Hashes, file I/O in bounded pieces, and the binary encoding of the cache and the state file. It uses no other part of
 * the engine.
 */
@NullMarked
package dev.kiln.pipeline.engine.bytes;

import org.jspecify.annotations.NullMarked;
