/** The one seam between a game and its host. The desktop, the browser and Android each implement it. */
@NullMarked
package dev.kiln.core.internal.platform;

import org.jspecify.annotations.NullMarked;
