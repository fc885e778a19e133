/** What the commands print for a person: diagnostics, the progress bar and the summary of a bake. */
@NullMarked
package dev.kiln.cli.console;

import org.jspecify.annotations.NullMarked;
