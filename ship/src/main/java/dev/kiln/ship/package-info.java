/**
 * What all platforms' packagers share: the description of a game, and the interface that each implements. Each platform
 * has a package below this one. Nothing here knows a build tool, or depends on a platform's runtime.
 */
@NullMarked
package dev.kiln.ship;

import org.jspecify.annotations.NullMarked;
