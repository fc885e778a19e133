/**
 * Puts sprites on pages. A source's step cuts its frames into cells with a {@link dev.kiln.pipeline.kinds.atlas.Cutter}, and
 * the atlas's step places the cells of all sources with an {@link dev.kiln.pipeline.kinds.atlas.AtlasLinker}. It uses {@code
 * image}, {@code packing} and {@code texture}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.atlas;

import org.jspecify.annotations.NullMarked;
