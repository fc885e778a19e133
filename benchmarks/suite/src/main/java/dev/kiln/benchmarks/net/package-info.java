/** Rollback, bandwidth and a server's load. */
@NullMarked
package dev.kiln.benchmarks.net;

import org.jspecify.annotations.NullMarked;
