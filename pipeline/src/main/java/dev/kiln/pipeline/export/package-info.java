/**
 * Lets {@code inspect}, {@code extract} and {@code report} show a kind of asset, through its
 * {@link dev.kiln.pipeline.export.Exporter}.
 */
@NullMarked
package dev.kiln.pipeline.export;

import org.jspecify.annotations.NullMarked;
