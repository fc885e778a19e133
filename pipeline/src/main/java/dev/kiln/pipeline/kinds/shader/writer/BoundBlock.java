package dev.kiln.pipeline.kinds.shader.writer;

import dev.kiln.pack.shader.Block;

/** A block and its place; the set and binding of push constants are -1. */
record BoundBlock(Block block, int set, int binding) {}
