/**
 * Shows one asset of a pack as a game would, in a window or as a picture. Uses only the runtime's public API.
 */
@NullMarked
package dev.kiln.cli.preview;

import org.jspecify.annotations.NullMarked;
