/** The form that every level format is read into, the checks on what it refers to, and the writers of its payload. */
@NullMarked
package dev.kiln.pipeline.kinds.level.draft;

import org.jspecify.annotations.NullMarked;
