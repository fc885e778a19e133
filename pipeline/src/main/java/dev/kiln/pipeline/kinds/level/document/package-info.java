/** JSON and XML as trees that know their lines, read within fixed limits. Knows nothing of levels. */
@NullMarked
package dev.kiln.pipeline.kinds.level.document;

import org.jspecify.annotations.NullMarked;
