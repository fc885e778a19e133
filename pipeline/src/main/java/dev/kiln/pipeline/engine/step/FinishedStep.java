package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.result.StepResult;
import org.jspecify.annotations.Nullable;

/**
 * A step with its result, and the two hashes that say whether the result still holds.
 *
 * @param key covers all that was known of the step before it ran; null if it was not worked out
 * @param answers covers what the step's look-ups found; null if it made none
 */
public record FinishedStep(
        BakeStep step,
        StepResult result,
        @Nullable Hash key,
        @Nullable Hash answers) {}
