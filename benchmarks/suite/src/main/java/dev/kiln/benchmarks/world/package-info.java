/** The world's physics beside dyn4j and native Box2D, and its snapshots beside a bare copy. */
@NullMarked
package dev.kiln.benchmarks.world;

import org.jspecify.annotations.NullMarked;
