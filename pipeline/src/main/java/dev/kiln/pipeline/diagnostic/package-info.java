/**
 * What a bake has to tell its user. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pipeline.diagnostic;

import org.jspecify.annotations.NullMarked;
