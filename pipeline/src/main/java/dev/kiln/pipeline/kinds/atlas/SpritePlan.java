package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.Slice;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;
import java.util.Optional;

/**
 * A sprite whose frames have not been placed on pages yet.
 *
 * @param original its size before it was shrunk
 */
public record SpritePlan(
        String name, Size original, List<Cutout> frames, Optional<NinePatch> ninePatch, List<Slice> slices) {}
