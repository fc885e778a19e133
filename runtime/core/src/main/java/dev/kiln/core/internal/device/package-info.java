/**
 * The one implementation of {@link dev.kiln.core.gpu.Device}: handles, the order of commands and every check, above
 * whichever {@link dev.kiln.core.internal.backend.Backend} was chosen.
 */
@NullMarked
package dev.kiln.core.internal.device;

import org.jspecify.annotations.NullMarked;
