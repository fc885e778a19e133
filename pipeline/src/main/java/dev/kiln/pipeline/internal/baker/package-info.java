/** Extensions of the baker API that only Kiln's own bakers use. It uses {@code baker}. */
@NullMarked
package dev.kiln.pipeline.internal.baker;

import org.jspecify.annotations.NullMarked;
