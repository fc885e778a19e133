package dev.kiln.pipeline.step;

import dev.kiln.pipeline.result.StepResult;

/** A step with its result, which was made now or came from the cache. */
public record Done(Step step, StepResult result, boolean cached) {}
