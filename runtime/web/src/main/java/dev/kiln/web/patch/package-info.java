/**
 * What TeaVM's class library lacks, gets wrong or does slowly. The build sends calls here in place of the methods that {@link
 * dev.kiln.web.patch.Replaces} and {@link dev.kiln.web.patch.Overrides} name, so that a game gets the results that it gets on a JVM.
 */
@NullMarked
package dev.kiln.web.patch;

import org.jspecify.annotations.NullMarked;
