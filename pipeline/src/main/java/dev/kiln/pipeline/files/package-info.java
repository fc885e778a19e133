/**
 * The file system as a bake needs it: hashes, what is known of each file, and writes that happen whole or not at all.
 */
@NullMarked
package dev.kiln.pipeline.files;

import org.jspecify.annotations.NullMarked;
