package dev.kiln.core.testing.scenes;

import dev.kiln.core.testing.Shot;

/** What came of a scene: its picture, its failure, or neither if it was rightly refused. */
public record Outcome(Scene scene, Shot picture, Throwable failure) {}
