/** The errors, warnings and progress that a bake reports. Uses only the JDK. */
@NullMarked
package dev.kiln.pipeline.diagnostic;

import org.jspecify.annotations.NullMarked;
