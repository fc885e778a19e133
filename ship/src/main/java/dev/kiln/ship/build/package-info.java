/**
 * Takes a game from its build to a {@link dev.kiln.ship.Packager}: the bake for one platform, the game's description
 * and entry points, its libraries and their licences. A build tool resolves the libraries and calls this.
 */
@NullMarked
package dev.kiln.ship.build;

import org.jspecify.annotations.NullMarked;
