/**
 * Bakes and exports levels and archetypes. Each format has a package below this one, which reads its files into the
 * drafts of {@link dev.kiln.pipeline.kinds.level.draft}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.level;

import org.jspecify.annotations.NullMarked;
