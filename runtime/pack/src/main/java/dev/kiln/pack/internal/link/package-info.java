/**
 * Why two shader stages cannot be linked, in a form that the bake can report at a line. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.internal.link;

import org.jspecify.annotations.NullMarked;
