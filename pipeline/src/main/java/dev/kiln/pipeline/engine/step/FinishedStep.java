package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.engine.result.StepResult;

/** A step with its result, which was made now or came from the cache. */
public record FinishedStep(Step step, StepResult result, boolean cached) {}
