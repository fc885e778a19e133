/**
 * Reads {@code kiln.toml} and the overrides, and works out the settings of each asset.
 */
@NullMarked
package dev.kiln.pipeline.engine.settings;

import org.jspecify.annotations.NullMarked;
