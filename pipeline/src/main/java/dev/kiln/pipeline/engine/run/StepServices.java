package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.result.Spool;
import org.jspecify.annotations.Nullable;

/**
 * What the steps of one bake share.
 *
 * @param tracksInputs whether results are kept for later, so that each file must be hashed before it is read
 */
public record StepServices(
        Spool spool,
        Workers workers,
        @Nullable StepCache cache,
        RecipeCache recipes,
        boolean tracksInputs,
        Progress progress) {}
