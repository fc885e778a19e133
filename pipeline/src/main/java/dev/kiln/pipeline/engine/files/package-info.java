/**
 * The file system as a bake needs it: hashes, the version of each file that was looked at, the encoding of private
 * files, and writes that happen whole or not at all. It uses no other part of the engine.
 */
@NullMarked
package dev.kiln.pipeline.engine.files;

import org.jspecify.annotations.NullMarked;
