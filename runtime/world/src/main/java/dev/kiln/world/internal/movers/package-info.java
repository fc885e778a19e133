/** The character controller, which walks upright shapes over slopes and steps. Uses bodies and contacts. */
@NullMarked
package dev.kiln.world.internal.movers;

import org.jspecify.annotations.NullMarked;
