/**
 * The {@code kiln} command: one class for each subcommand, over the pipeline and the runtime. Results go to stdout,
 * and everything else to stderr.
 */
@NullMarked
package dev.kiln.cli;

import org.jspecify.annotations.NullMarked;
