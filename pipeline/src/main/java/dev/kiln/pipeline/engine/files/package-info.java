/**
 * The file system as a bake needs it: hashes, what is known of each file, and writes that happen whole or not at all.
 */
@NullMarked
package dev.kiln.pipeline.engine.files;

import org.jspecify.annotations.NullMarked;
